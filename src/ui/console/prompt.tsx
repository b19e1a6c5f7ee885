import { CornerDownLeft } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { parseScenario } from '../../scenario/parse.ts';
import type { Problem } from '../../scenario/problems.ts';
import { isInQuotes } from '../../scenario/words.ts';
import { HaltCard } from '../shell/halt-card.tsx';
import { IconButton } from '../shell/icon-button.tsx';
import { moveWithin, run, sendDraft } from '../state/actions.ts';
import { IS_EMBEDDED } from '../state/embedding.ts';
import { cleaned } from '../state/pasting.ts';
import { getState, setState, usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import { Completions, SyntaxHint } from './assistance.tsx';
import { Outlook } from './outlook.tsx';
import './prompt.css';
import { complete, type Offer, offerFor, useAssistance } from './use-assistance.ts';
import { useHistory } from './use-history.ts';

/** Safari ends the composition before it reports the Enter that ended it, and marks that Enter so. */
const IME_KEY_CODE = 229;

function Sign() {
  const client = usePlayground((state) => state.frame?.client);
  const isOneOfMany = usePlayground((state) => (state.frame?.clientCount ?? 0) > 1);
  const parts = [
    isOneOfMany && client?.name,
    client?.db && `[${client.db}]`,
    client?.inTransaction && '(TX)',
  ];
  return <span aria-hidden>{parts.filter(Boolean).join('')}›</span>;
}

export function Prompt() {
  const t = useText();
  const draft = usePlayground((state) => state.draft);
  const blocked = usePlayground(({ frame }) =>
    frame?.client.isBlocked ? frame.client.name : undefined,
  );
  const input = useRef<HTMLInputElement>(null);
  const history = useHistory();
  const [cursor, setCursor] = useState(0);
  const [refused, setRefused] = useState<{ line: string; problem: Problem }>();
  /** While Tab is going through the completions of a line, that line's offer stands. */
  const [cycle, setCycle] = useState<{ offer: Offer; index: number; line: string }>();
  const [dismissed, setDismissed] = useState<string>();

  const fresh = useAssistance(draft, Math.min(cursor, draft.length));
  const cycling = cycle?.line === draft ? cycle : undefined;
  const offer = dismissed === draft ? undefined : (cycling?.offer ?? fresh);

  function write(line: string, at = line.length) {
    flushSync(() => setState({ draft: line }));
    input.current!.setSelectionRange(at, at);
    setCursor(at);
  }

  function pick(from: Offer, index: number) {
    const completed = complete(from, index);
    write(completed.line, completed.cursor);
    return completed.line;
  }

  async function completeNext() {
    const from = cycling?.offer ?? (await offerFor(draft, input.current!.selectionStart!));
    const { length } = from.completions;
    if (length === 0 || getState().draft !== draft) return;
    const index = cycling ? (cycling.index + 1) % length : 0;
    const line = pick(from, index);
    setCycle(length > 1 ? { offer: from, index, line } : undefined);
  }

  function send() {
    const [statement] = parseScenario(draft);
    if (!statement) return;
    const { action } = statement;
    if (action.kind === 'invalid') return setRefused({ line: draft, problem: action.problem });
    history.reset();
    sendDraft();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    const canComplete =
      draft !== '' &&
      dismissed !== draft &&
      (offer?.line !== draft && !cycling ? true : !!offer?.completions.length);
    if (event.key === 'Enter') send();
    else if (event.key === 'ArrowUp') write(history.recall(1, draft));
    else if (event.key === 'ArrowDown') write(history.recall(-1, draft));
    else if (event.key === 'Tab' && !event.shiftKey && canComplete) void completeNext();
    else if (event.key === 'Escape') setDismissed(draft);
    else return;
    event.preventDefault();
  }

  /** An input would join several lines into one. They run instead, and a half-typed line waits. */
  async function onPaste(event: ClipboardEvent) {
    event.preventDefault();
    const { selectionStart, selectionEnd } = input.current!;
    const [start, rest] = [draft.slice(0, selectionStart!), draft.slice(selectionEnd!)];
    const copied = event.clipboardData.getData('text');
    if (isInQuotes(start)) {
      const value = copied.replaceAll('\r', '\\r').replaceAll('\n', '\\n');
      return write(start + value + rest, start.length + value.length);
    }
    const pasted = copied.replace(/^\s*\n|\r?\n\s*$/g, '');
    const isBlock = /[\r\n]/.test(pasted);
    const lines = (await cleaned(isBlock ? pasted : start + pasted + rest))?.trim();
    if (lines === undefined) return;
    if (!lines.includes('\n') && (!isBlock || start + rest === ''))
      return write(lines, Math.max(lines.length - rest.trimEnd().length, 0));
    run(lines);
    setState({ draft: start + rest });
  }

  return (
    <div className="dock">
      <HaltCard task="line" />
      <Outlook />
      {refused?.line === draft && (
        <p className="reply is-error" role="alert">
          {t.problem(refused.problem)}
        </p>
      )}
      {blocked !== undefined && draft === '' && (
        <p className="aside">{t.prompt.blocked(blocked)}</p>
      )}
      {offer?.signature && <SyntaxHint signature={offer.signature} />}
      {offer && offer.completions.length > 0 && (
        <Completions
          completions={offer.completions}
          chosen={cycling?.index}
          onPick={(index) => pick(offer, index)}
        />
      )}
      <div className="prompt">
        <Sign />
        <input
          id="prompt"
          ref={input}
          aria-label={t.prompt.label}
          aria-describedby={offer?.signature && 'signature'}
          placeholder={t.prompt.placeholder}
          value={draft}
          autoFocus={!IS_EMBEDDED && matchMedia('(pointer: fine)').matches}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          onChange={({ target }) => {
            setState({ draft: target.value });
            setCursor(target.selectionStart!);
            // A new line goes after the whole of a range, so that is where its preview must start.
            if (getState().position.iteration)
              moveWithin({ iteration: undefined, step: undefined });
          }}
          onSelect={({ currentTarget }) => setCursor(currentTarget.selectionStart!)}
          onKeyDown={onKeyDown}
          onPaste={(event) => void onPaste(event)}
        />
        <IconButton
          icon={CornerDownLeft}
          label={t.prompt.send}
          onMouseDown={(event) => event.preventDefault()}
          onClick={send}
        />
      </div>
    </div>
  );
}
