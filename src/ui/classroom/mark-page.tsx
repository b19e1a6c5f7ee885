import { useCallback, useEffect, useState } from 'react';
import { type Assignment, inLanguage } from '../../classroom/format.ts';
import { commonFailures, type Entry } from '../../classroom/gradebook.ts';
import { gradebookCsv } from '../../classroom/gradebook-csv.ts';
import { download, slug } from '../files.ts';
import { FileButton } from '../shell/file-button.tsx';
import { setState } from '../state/store.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { AttemptCard, replay } from './attempt-card.tsx';
import { type Choice, MarksTable } from './marks-table.tsx';
import { MARK_WORDS } from './mistake-words.ts';
import { addFiles, addLinks, clearPile, removeFromPile, usePile } from './pile.ts';
import { useGradebook } from './use-gradebook.ts';
import { WORDS } from './words.ts';

const FAILURES_SHOWN = 5;

function Tray() {
  const words = useWords(WORDS);
  const [links, setLinks] = useState('');
  function add() {
    if (links.trim()) void addLinks(links);
    setLinks('');
  }
  return (
    <div className="tray">
      <p>{words.drop}</p>
      <FileButton label={words.chooseFiles} multiple onFiles={(files) => void addFiles(files)} />
      <textarea
        aria-label={words.paste}
        placeholder={words.pasteHere}
        rows={1}
        wrap="off"
        spellCheck={false}
        value={links}
        onChange={({ target }) => setLinks(target.value)}
      />
      <button className="outlined" onClick={add}>
        {words.addLinks}
      </button>
    </div>
  );
}

interface FailuresProps {
  assignment: Assignment;
  entries: Entry[];
  onChoose: (choice: Choice, entry: Entry) => void;
}

function CommonFailures({ assignment, entries, onChoose }: FailuresProps) {
  const words = useWords(WORDS);
  const language = useLanguage();
  const { flaw } = useWords(MARK_WORDS);
  const failures = commonFailures(entries).slice(0, FAILURES_SHOWN);
  if (failures.length === 0) return undefined;
  return (
    <details className="common-failures">
      <summary>{words.commonest}</summary>
      {failures.map(({ exercise, entries: failed }, index) => (
        <button
          key={index}
          onClick={() => onChoose({ row: entries.indexOf(failed[0]), exercise }, failed[0])}
        >
          <b>{words.times(failed.length)}</b>
          <span>
            <b>{inLanguage(assignment.exercises[exercise].title, language)}</b>{' '}
            {flaw(failed[0].marks![exercise].failure!)}
          </span>
        </button>
      ))}
    </details>
  );
}

/** `link` is a hand-in that the page was opened at. */
export function MarkPage({ assignment, link }: { assignment: Assignment; link?: string }) {
  const words = useWords(WORDS);
  const markWords = useWords(MARK_WORDS);
  const { received, reading } = usePile();
  const entries = useGradebook(assignment, received);
  const [chosen, setChosen] = useState<Choice>();
  const choose = useCallback(
    (choice: Choice, entry: Entry) => {
      setChosen(choice);
      if (choice.exercise !== undefined)
        replay(assignment.exercises[choice.exercise], entry.marks![choice.exercise]);
    },
    [assignment],
  );

  useEffect(() => {
    if (!link) return;
    void addLinks(link).then(([fresh]) => {
      const all = usePile.getState().received.map((each) => JSON.stringify(each));
      setChosen({ row: all.indexOf(JSON.stringify(fresh)) });
      setState({ side: { kind: 'classroom', page: 'mark' } });
    });
  }, [link]);

  const isBusy = reading > 0 || entries.length < received.length;
  const entry = chosen && entries.at(chosen.row);
  function tidy(change: () => Promise<void>) {
    setChosen(undefined);
    void change();
  }

  return (
    <>
      <Tray />
      {(isBusy || received.length > 0) && (
        <div className="title-row">
          {isBusy && (
            <progress
              aria-label={words.marking}
              max={received.length || 1}
              value={reading > 0 ? undefined : entries.length}
            />
          )}
          <p role="status" aria-busy={isBusy}>
            {isBusy
              ? `${entries.length} / ${received.length}`
              : words.marked(entries.filter(({ marks }) => marks).length, entries.length)}
          </p>
          <button className="quiet" onClick={() => confirm(words.clearAsk) && tidy(clearPile)}>
            {words.clear}
          </button>
          <button
            className="primary"
            aria-disabled={isBusy}
            onClick={() =>
              isBusy ||
              download(
                gradebookCsv(assignment, entries, markWords),
                `${slug(assignment.id)}-marks.csv`,
              )
            }
          >
            {words.saveCsv}
          </button>
        </div>
      )}
      {!isBusy && <CommonFailures assignment={assignment} entries={entries} onChoose={choose} />}
      {entries.length > 0 && (
        <MarksTable assignment={assignment} entries={entries} chosen={chosen} onChoose={choose} />
      )}
      {entry && (
        <AttemptCard
          assignment={assignment}
          entry={entry}
          exercise={chosen.exercise}
          onRemove={() => tidy(() => removeFromPile(chosen.row))}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
