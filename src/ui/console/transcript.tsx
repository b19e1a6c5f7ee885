import { useLayoutEffect, useRef } from 'react';
import { pastedUnder } from '../../scenario/pasted-replies.ts';
import { EXAMPLES, exampleOf, FOLLOW_UPS } from '../examples/examples.ts';
import { reveal } from '../reveal.ts';
import { dropLaterLines, propose, travel } from '../state/actions.ts';
import { LINES_AT_A_TIME, setState, usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import './console.css';
import { Entry } from './entry.tsx';
import { isPastedReply } from './pasted-reply.tsx';

const FIRST_TRIES = [
  'SET greeting "안녕, world"',
  'HSET user:1 name Ada age 36',
  'ZADD board 850 ann 1200 bob',
];

/** What an example shows, and the lines from its list that the learner has not tried yet. */
function Suggestions() {
  const t = useText();
  const text = usePlayground((state) => state.text);
  const example = exampleOf(text);
  const added = example ? text.slice(EXAMPLES[example].length).split('\n').filter(Boolean) : [];
  const tries = example ? FOLLOW_UPS[example] : FIRST_TRIES;
  const isOnTrack = example ? added.every((line) => tries.includes(line)) : text.trim() === '';
  const left = tries.filter((line) => !added.includes(line));
  if (!isOnTrack || left.length === 0) return undefined;
  return (
    <div className="suggestions">
      <p>{example ? t.examples[example].about : t.console.empty}</p>
      {left.map((line) => (
        <button key={line} className="line-button" onClick={() => propose(line)}>
          {line}
        </button>
      ))}
    </div>
  );
}

export function Transcript() {
  const t = useText();
  const frame = usePlayground((state) => state.frame);
  const scroller = useRef<HTMLDivElement>(null);
  const present = useRef<HTMLDivElement>(null);
  const { lines = [], inForce = 0, earlierCount = 0, laterCount = 0 } = frame ?? {};
  const latestId = lines[inForce - 1]?.id;

  useLayoutEffect(() => {
    const follow = () => reveal(present.current!, scroller.current!);
    // The prompt grows with its hints, and takes its room from the transcript.
    const observer = new ResizeObserver(follow);
    observer.observe(scroller.current!);
    follow();
    return () => observer.disconnect();
  }, [latestId]);

  const entries = lines
    .slice(0, inForce)
    .map(
      (line, index) =>
        !isPastedReply(line) && (
          <Entry
            key={line.id}
            line={line}
            pasted={
              line.kind === 'send' ? pastedUnder(lines, index, ({ source }) => source) : undefined
            }
            namesClients={frame!.clientCount > 1}
          />
        ),
    );
  return (
    <div
      ref={scroller}
      className="transcript"
      tabIndex={0}
      role="group"
      aria-label={t.tabs.console}
    >
      {earlierCount > 0 && (
        <button
          className="quiet"
          onClick={() =>
            setState(({ lineLimit }) => ({ lineLimit: lineLimit + 5 * LINES_AT_A_TIME }))
          }
        >
          {t.console.earlier(earlierCount)}
        </button>
      )}
      <div role="log" aria-label={t.console.replies}>
        {entries}
      </div>
      <div ref={present} className="present">
        {laterCount === 0 ? (
          <Suggestions />
        ) : (
          <div className="later-bar">
            <span>{t.console.later(laterCount)}</span>
            <button onClick={() => travel(Infinity)}>{t.console.toEnd}</button>
            <button onClick={dropLaterLines}>{t.console.drop}</button>
          </div>
        )}
      </div>
      <div className="later">
        {lines.slice(inForce).map(({ id, source }) => (
          <pre key={id}>{source}</pre>
        ))}
      </div>
    </div>
  );
}
