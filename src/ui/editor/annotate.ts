/** Replies beside their lines, and faults in place. */
import { engine } from '../../worker/connect.ts';
import type { Note } from '../../worker/notes.ts';
import { lineAt } from '../state/halts.ts';
import { usePreferences } from '../state/preferences.ts';
import { getState, type Playground } from '../state/store.ts';
import { bilingual } from '../text/bilingual.ts';
import { useText } from '../text/text.ts';
import { LANGUAGE } from './language.ts';
import { monaco } from './monaco.ts';

const LINES_AHEAD = 40;

const WORDS = bilingual(
  { different: 'Redis replies otherwise', reordered: 'Redis replies in another order' },
  { different: 'Redis의 응답과 다릅니다', reordered: 'Redis의 응답과 순서가 다릅니다' },
);

const CLASSES = { reply: '', pasted: 'is-disputed', error: 'is-error', problem: 'is-error' };

function wordsOf(note: Note): string {
  if (note.kind === 'pasted') return WORDS[usePreferences.getState().language][note.agreement];
  return note.kind === 'problem' ? useText.getState().problem(note.problem) : note.text;
}

/** A halted line never reaches the engine, so its note is the page's own. */
function haltNotes({ text, halts: { line: halt } }: Playground): Note[] {
  if (!halt) return [];
  const words = useText.getState().halts.cause[halt.cause](halt.message);
  return [{ line: lineAt(text, halt.start), kind: 'error', text: words }];
}

function markerFor(note: Note, model: monaco.editor.ITextModel): monaco.editor.IMarkerData {
  const hint = note.kind === 'error' ? note.hint : undefined;
  const advice = hint
    ? `\n${useText.getState().hint(hint)} ${hint.kind === 'wrong-type' ? hint.line : ''}`
    : '';
  return {
    severity: note.kind === 'problem' ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
    message: wordsOf(note) + advice,
    startLineNumber: note.line,
    endLineNumber: note.line,
    startColumn: model.getLineFirstNonWhitespaceColumn(note.line),
    endColumn: model.getLineMaxColumn(note.line),
  };
}

function decorationFor(
  note: Note,
  model: monaco.editor.ITextModel,
): monaco.editor.IModelDeltaDecoration {
  const column = model.getLineMaxColumn(note.line);
  const after = {
    content: `  ${note.kind === 'pasted' ? '≠' : '→'} ${wordsOf(note)}`,
    inlineClassName: `line-reply ${CLASSES[note.kind]}`,
    cursorStops: monaco.editor.InjectedTextCursorStops.None,
  };
  return {
    range: new monaco.Range(note.line, column, note.line, column),
    options: { after, showIfCollapsed: true },
  };
}

/** Gives a function that brings the editor's notes up to date. */
export function annotator(editor: monaco.editor.IStandaloneCodeEditor): () => Promise<void> {
  const decorations = editor.createDecorationsCollection();
  return async () => {
    const { text } = getState();
    const first = editor.getVisibleRanges().at(0)?.startLineNumber ?? 1;
    const last = editor.getVisibleRanges().at(-1)?.endLineNumber ?? 1;
    const answer = await engine.notes(
      first - LINES_AHEAD,
      last + LINES_AHEAD,
      !usePreferences.getState().showsEscapes,
    );
    const model = editor.getModel();
    if (!model || getState().text !== text) return;

    const notes = [...answer, ...haltNotes(getState())].filter(
      ({ line }) => line <= model.getLineCount(),
    );
    decorations.set(notes.map((note) => decorationFor(note, model)));
    const faults = notes.filter(({ kind }) => kind !== 'reply');
    monaco.editor.setModelMarkers(
      model,
      LANGUAGE,
      faults.map((note) => markerFor(note, model)),
    );
  };
}
