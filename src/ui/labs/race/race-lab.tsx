import { useEffect, useRef, useState } from 'react';
import { fromText } from '../../../engine/bytes.ts';
import type { Lane, RaceReport } from '../../../labs/race/report.ts';
import type { Finding } from '../../../labs/race/schedules.ts';
import { writeWord } from '../../../scenario/words.ts';
import races from '../../examples/labs/race/shelf.ts';
import { reveal } from '../../reveal.ts';
import { run } from '../../state/actions.ts';
import { getState, setState, usePlayground } from '../../state/store.ts';
import { whenShown } from '../../state/sync.ts';
import { useLanguage, useWords } from '../../text/bilingual.ts';
import '../lab.css';
import { NameSwitch } from '../name-slider.tsx';
import type { LabProps } from '../registry.ts';
import { askLab, useLab } from '../use-lab.ts';
import './race.css';
import { RESCUE, Rescue } from './rescue.tsx';
import { SequenceDiagram } from './sequence-diagram.tsx';
import { WORDS } from './words.ts';

const MOVE = /^\s*@(step|finish|crash|wait) .*\n?/gm;

/** Takes the moves and rescues out. Any other line after them is the learner's own, and stays. */
function restart({ startLine }: RaceReport): void {
  const lines = getState().text.split(/(?<=\n)/);
  const bodyEnd = lines.findIndex((line, index) => index >= startLine && line.search(MOVE) === 0);
  const kept =
    bodyEnd === -1
      ? lines
      : [
          ...lines.slice(0, bodyEnd),
          lines.slice(bodyEnd).join('').replace(MOVE, '').replace(RESCUE, ''),
        ];
  setState({ text: kept.join(''), position: {} });
}

const withoutSwitch = (text: string): string => text.replace(/^@set crashes .*/m, '');

/** What a ready-made race is about, for as long as its programs stand as they came. */
function Story({ text }: { text: string }) {
  const language = useLanguage();
  const opened = withoutSwitch(text);
  const race = races.scenarios.find((each) => opened.startsWith(withoutSwitch(each.text)));
  return race && <p className="story">{race.story[language]}</p>;
}

function LaneControls({ lane: { name, state, next } }: { lane: Lane }) {
  const words = useWords(WORDS);
  const send = (directive: string) => () => run(`${directive} ${writeWord(fromText(name))}`);
  const isReady = state === 'ready';
  return (
    <div className="lane" role="group" aria-label={words.client(name)}>
      <div>
        <button
          className="primary"
          aria-disabled={!isReady}
          onClick={isReady ? send('@step') : undefined}
        >
          {words.step(name)}
        </button>
        <button
          className="outlined"
          aria-disabled={!isReady}
          onClick={isReady ? send('@finish') : undefined}
        >
          {words.finish}
        </button>
        <button
          className="outlined"
          aria-disabled={!next}
          onClick={next ? send('@crash') : undefined}
        >
          {words.crash}
        </button>
      </div>
      <p title={next}>
        {isReady ? words.next : state && words.states[state]} <code>{next}</code>
      </p>
    </div>
  );
}

function VerdictLine({ report: { verdict, isOver } }: { report: RaceReport }) {
  const words = useWords(WORDS);
  // Beside a lesson or an assignment, the scenario's author is someone else.
  const isStudying = usePlayground(({ side }) => side?.kind === 'course' || side?.kind === 'sheet');
  if (!verdict) return !isStudying && <p className="verdict">{words.noInvariant}</p>;
  const [holds, broken] = isOver
    ? [words.holds, words.broken]
    : [words.holdsSoFar, words.brokenSoFar];
  return (
    <p className="verdict" role="status" data-holds={isOver ? verdict.holds : undefined}>
      <b>
        {verdict.holds
          ? `✓ ${holds}`
          : `${isOver ? '✕ ' : ''}${broken}${verdict.reason ? ':' : '.'}`}
      </b>{' '}
      {!verdict.holds && verdict.reason}
    </p>
  );
}

export default function RaceLab({ width }: LabProps) {
  const words = useWords(WORDS);
  const { report, isStale } = useLab('race', undefined);
  const text = usePlayground((state) => state.text);
  const [search, setSearch] = useState<{ finding?: Finding; text?: string }>();
  const end = useRef<HTMLDivElement>(null);
  const rows = report?.events.length;
  useEffect(() => {
    if (rows) reveal(end.current!, end.current!.closest('.canvas')!);
  }, [rows]);
  if (!report) return undefined;
  const { lanes, verdict, mishaps, bounds, events } = report;

  async function findSchedule() {
    setSearch({});
    restart(report!);
    await whenShown();
    const finding = await askLab('raceSearch', undefined).catch(() => undefined);
    if (!finding) return setSearch(undefined);
    if (finding.broken?.lines.length) run(finding.broken.lines.join('\n'));
    setSearch({ finding, text: getState().text });
  }

  const finding = search?.text === text ? search.finding : undefined;
  const isSearching = search !== undefined && !search.finding;
  const outcome = finding?.isExhaustive
    ? words.safe(finding.tried)
    : finding && words.unsure(finding.tried, bounds);
  const racing = lanes.filter((lane) => lane.state);
  return (
    <div className="lab race" aria-busy={isStale || isSearching}>
      <Story text={text} />
      <div className="race-desk">
        <div className="lanes">
          {racing.map((lane) => (
            <LaneControls key={lane.name} lane={lane} />
          ))}
        </div>
        {(racing.length > 0 || verdict) && <VerdictLine report={report} />}
        {racing.length > 0 &&
          report.isOver &&
          report.unacknowledged.map((entry) => (
            <Rescue key={`${entry.key} ${entry.group} ${entry.id}`} entry={entry} />
          ))}
        <div className="lab-controls">
          {verdict && racing.length > 0 && (
            <>
              <button
                className="outlined"
                aria-disabled={isSearching}
                onClick={isSearching ? undefined : () => void findSchedule()}
              >
                {words.search}
              </button>
              <NameSwitch label={words.mayCrash} name="crashes" isOn={mishaps.crash} />
            </>
          )}
          {mishaps.pause && (
            <button className="outlined" onClick={() => run(`@wait ${mishaps.pause}`)}>
              {words.wait(mishaps.pause)}
            </button>
          )}
          {racing.length > 0 && events.length > 0 && (
            <button className="quiet" onClick={() => restart(report)}>
              {words.restart}
            </button>
          )}
          {finding && (
            <p role="status">
              {finding.broken ? words.found(Math.max(finding.tried, 1)) : outcome}
            </p>
          )}
        </div>
      </div>
      <SequenceDiagram report={report} width={width} />
      <div ref={end} />
    </div>
  );
}
