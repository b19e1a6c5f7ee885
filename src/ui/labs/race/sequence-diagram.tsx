import type { Event, RaceReport } from '../../../labs/race/report.ts';
import { classes, duration } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { Arrow, At, Label } from '../../views/drawing/shapes.tsx';
import { WORDS } from './words.ts';

const HEAD_HEIGHT = 34;
const HEIGHTS = { exchange: 41, crash: 28, wait: 34, folded: 22 };
const LIFELINE = { inset: 14, narrowestGap: 170 };

/** Redis stands in the middle. The clients alternate to its left and its right, the first ones nearest. */
function lifelines(lanes: number, width: number) {
  const sides = [Math.ceil(lanes / 2), Math.floor(lanes / 2)];
  const gap = Math.max((width - 2 * LIFELINE.inset) / Math.max(lanes, 1), LIFELINE.narrowestGap);
  const server = LIFELINE.inset + sides[0] * gap;
  const xOf = (lane: number) => server + (lane % 2 ? 1 : -1) * gap * (Math.floor(lane / 2) + 1);
  return { server, xOf, width: Math.max(width, 2 * LIFELINE.inset + lanes * gap) };
}

function Exchange({
  event,
  x,
  server,
  width,
}: {
  event: Event & { kind: 'exchange' };
  x: number;
  server: number;
  width: number;
}) {
  const words = useWords(WORDS);
  const { sent, reply, isError, joinsTrip } = event;
  const side = Math.sign(server - x);
  const text = {
    x: x + side * 10,
    anchor: side > 0 ? 'start' : 'end',
    room: (side > 0 ? width - x : x) - 22,
  } as const;
  return (
    <>
      {sent && (
        <>
          <Label {...text} y={12} face="value" className="over-lines">
            {sent}
          </Label>
          <Arrow
            from={[x, 17]}
            to={[server - side * 5, 17]}
            className={classes('request', joinsTrip && 'distant')}
          />
        </>
      )}
      <rect className="meter" x={server - 4} y={16} width={8} height={21} rx={3} />
      {reply !== undefined && (
        <Arrow from={[server - side * 4, 35]} to={[x + side, 35]} className="reply-arrow" />
      )}
      <Label
        {...text}
        y={31}
        face={reply === undefined ? 'note' : 'code'}
        className={classes('over-lines', isError ? 'removed' : 'unset')}
      >
        {reply ?? words.waits}
      </Label>
    </>
  );
}

export function SequenceDiagram({
  report: { lanes, events, earlier },
  width: room,
}: {
  report: RaceReport;
  width: number;
}) {
  const words = useWords(WORDS);
  const { server, xOf, width } = lifelines(lanes.length, room);
  const laneX = (name: string) => xOf(lanes.findIndex((lane) => lane.name === name));
  const topOf = (row: number) =>
    events
      .slice(0, row)
      .reduce((sum, { kind }) => sum + HEIGHTS[kind], HEAD_HEIGHT + (earlier > 0 ? 18 : 0));
  const height = Math.max(topOf(events.length), HEAD_HEIGHT + 44) + 4;
  const anchorAt = (x: number) => (x < width / 4 ? 'start' : x > width * 0.75 ? 'end' : 'middle');

  function row(event: Event) {
    if (event.kind === 'exchange')
      return <Exchange event={event} x={laneX(event.client)} server={server} width={width} />;
    if (event.kind === 'wait') {
      return (
        <>
          <rect className="box written" y={4} width={width} height={24} rx={6} />
          <Label x={width / 2} y={20.5} face="strong" anchor="middle">
            {words.passes(duration(event.milliseconds), event.expiries)}
          </Label>
        </>
      );
    }
    const x = laneX(event.client);
    const label = event.kind === 'crash' ? words.crashed : words.folded(event.commands);
    return (
      <Label
        x={x + (x < server ? -6 : 6)}
        y={17}
        face={event.kind === 'crash' ? 'strong' : 'note'}
        anchor={x < server ? 'start' : 'end'}
        className={classes('over-lines', event.kind === 'crash' && 'removed')}
      >
        {label}
      </Label>
    );
  }

  const describe = (event: Event) => {
    if (event.kind === 'wait') return words.passes(duration(event.milliseconds), event.expiries);
    if (event.kind === 'exchange')
      return `${event.client}: ${event.sent ?? ''} → ${event.reply ?? words.waits}`;
    return `${event.client}: ${event.kind === 'crash' ? words.crashed : words.folded(event.commands)}`;
  };
  const endOf = (name: string) => {
    const crash = events.findLastIndex((event) => 'client' in event && event.client === name);
    return events[crash]?.kind === 'crash' ? topOf(crash) + 6 : height;
  };

  return (
    <Figure
      name={words.name}
      caption={events.length > 0 ? words.caption : words.noMoves}
      width={width}
      height={height}
    >
      {[
        ...lanes.map(({ name }, lane) => ({
          title: words.client(name),
          x: xOf(lane),
          end: endOf(name),
        })),
        { title: 'Redis', x: server, end: height },
      ].map(({ title, x, end }) => (
        <g key={title}>
          <path className="lifeline" d={`M${x} 22V${end}`} />
          <Label
            x={x + { start: -6, middle: 0, end: 6 }[anchorAt(x)]}
            y={14}
            face="strong"
            anchor={anchorAt(x)}
            room={160}
          >
            {title}
          </Label>
        </g>
      ))}
      {earlier > 0 && (
        <Label x={server} y={HEAD_HEIGHT + 8} face="note" anchor="middle" className="over-lines">
          {words.earlier(earlier)}
        </Label>
      )}
      {events.map((event, index) => (
        <At key={earlier + index} y={topOf(index)} className="run" {...item(describe(event))}>
          {row(event)}
        </At>
      ))}
    </Figure>
  );
}
