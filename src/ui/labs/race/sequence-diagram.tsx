import type { Event, RaceReport } from '../../../labs/race/report.ts';
import { classes, duration } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { Arrow, At, Label } from '../../views/drawing/shapes.tsx';
import { extraHeight, HEAD_HEIGHT, layOut, LINE_HEIGHT, type Row } from './layout.ts';
import { WORDS } from './words.ts';

/** A diagram this tall may be scrolled past its head, so the names are repeated at its foot. */
const TALL = 240;
const FOOT_HEIGHT = 20;
/** Lifelines closer than this have no room for the word “client”. */
const ROOMY_GAP = 170;

interface ExchangeProps {
  event: Event & { kind: 'exchange' };
  row: Row;
  x: number;
  server: number;
}

function Exchange({ event, row, x, server }: ExchangeProps) {
  const words = useWords(WORDS);
  const { sent, reply, isError, joinsTrip } = event;
  const side = Math.sign(server - x);
  const text = { x: x + side * 10, anchor: side > 0 ? 'start' : 'end' } as const;
  const there = 17 + extraHeight(row.sent);
  const back = there + 18 + extraHeight(row.reply);
  return (
    <>
      <title>{[sent, reply].filter(Boolean).join('\n')}</title>
      {row.sent.map((line, index) => (
        <Label
          key={index}
          {...text}
          y={12 + index * LINE_HEIGHT}
          face="value"
          className="over-lines"
        >
          {line}
        </Label>
      ))}
      {sent && (
        <Arrow
          from={[x, there]}
          to={[server - side * 5, there]}
          className={classes('request', joinsTrip && 'distant')}
        />
      )}
      <rect
        className="meter"
        x={server - 4}
        y={there - 1}
        width={8}
        height={back - there + 3}
        rx={3}
      />
      {reply !== undefined && (
        <Arrow from={[server - side * 4, back]} to={[x + side, back]} className="reply-arrow" />
      )}
      {(reply === undefined ? [words.waits] : row.reply).map((line, index) => (
        <Label
          key={index}
          {...text}
          y={there + 14 + index * LINE_HEIGHT}
          face={reply === undefined ? 'note' : 'code'}
          className={classes('over-lines', isError ? 'removed' : 'unset')}
        >
          {line}
        </Label>
      ))}
    </>
  );
}

export function SequenceDiagram({ report, width: room }: { report: RaceReport; width: number }) {
  const words = useWords(WORDS);
  const { lanes, events, earlier } = report;
  const { rows, server, gap, xOf, width, end: foot } = layOut(report, room);
  const isTall = foot > TALL;
  const anchorAt = (x: number) => (x < gap / 2 ? 'start' : x > width - gap / 2 ? 'end' : 'middle');

  function draw(row: Row) {
    const { event } = row;
    if (event.kind === 'exchange')
      return <Exchange event={event} row={row} x={xOf(event.client)} server={server} />;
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
    const x = xOf(event.client);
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
    const last = rows.findLast(({ event }) => 'client' in event && event.client === name);
    return last?.event.kind === 'crash' ? last.y + 6 : foot;
  };

  return (
    <Figure
      name={words.name}
      caption={events.length > 0 ? words.caption : words.noMoves}
      width={width}
      height={foot + (isTall ? FOOT_HEIGHT : 0)}
    >
      {[
        ...lanes.map(({ name }) => ({
          title: gap < ROOMY_GAP && lanes.length > 2 ? name : words.client(name),
          x: xOf(name),
          end: endOf(name),
        })),
        { title: 'Redis', x: server, end: foot },
      ].map(({ title, x, end }) => (
        <g key={x}>
          <path className="lifeline" d={`M${x} 22V${end}`} />
          {(isTall ? [14, foot + 15] : [14]).map((y) => (
            <Label
              key={y}
              x={x + { start: -6, middle: 0, end: 6 }[anchorAt(x)]}
              y={y}
              face="strong"
              anchor={anchorAt(x)}
              room={Math.min(0.66 * gap, 160)}
            >
              {title}
            </Label>
          ))}
        </g>
      ))}
      {earlier > 0 && (
        <Label x={server} y={HEAD_HEIGHT + 8} face="note" anchor="middle" className="over-lines">
          {words.earlier(earlier)}
        </Label>
      )}
      {rows.map((row, index) => (
        <At key={earlier + index} y={row.y} className="run" {...item(describe(row.event))}>
          {draw(row)}
        </At>
      ))}
    </Figure>
  );
}
