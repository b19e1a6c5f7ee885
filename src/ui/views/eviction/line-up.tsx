import type { EvictionPicture, Judged } from '../../../engine/inspect/eviction.ts';
import { classes, readable } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { Label } from '../drawing/shapes.tsx';
import { MEASURES, readingOf } from './sentences.ts';
import { WORDS } from './words.ts';

const TOP = 34;
const FOOT = 37;
const PADDING = 12;
const WIDEST_BAR = 44;
/** A bar this wide has room for its key's name. */
const NAMED = 40;
const ROOM_FOR_ENDS = 240;
const ROOM_FOR_KEY = 420;

export const MARKS = { victim: 'removed', sampled: 'read', pooled: undefined };

interface Props {
  picture: EvictionPicture;
  width: number;
  height: number;
}

/** Every key that may go, in the order in which an exact policy would take them. */
export function LineUp({ picture, width, height }: Props) {
  const words = useWords(WORDS);
  const measures = useWords(MEASURES);
  const { lineUp, rule = 'random', evictable, spared } = picture;
  const inner = width - 2 * PADDING;
  const step = Math.min(inner / lineUp.length, 2 * WIDEST_BAR);
  const bar = Math.min(step * 0.76, WIDEST_BAR);
  const highest = Math.max(...lineUp.map(({ reading }) => reading), 1);
  const floor = height - FOOT;
  const isNamed = step >= NAMED;

  const title = [
    words.lineUp(evictable, measures[rule]),
    rule === 'random' && words.ignored,
    spared > 0 && words.spared(spared),
  ];
  const describe = (judged: Judged) =>
    `${readable(judged.key)}: ${readingOf(judged)}${judged.role ? `, ${words.roles[judged.role]}` : ''}`;
  return (
    <>
      <rect className="panel" width={width} height={height} rx={10} />
      <Label x={PADDING} y={19} face="note" room={inner}>
        {title.filter(Boolean).join(' · ')}
      </Label>
      {lineUp.map((judged, place) => {
        const { db, key, role, reading } = judged;
        const tall = Math.max((reading / highest) * (floor - TOP - 8), 3);
        const middle = PADDING + (place + 0.5) * step;
        const mark = role && MARKS[role];
        return (
          <g key={`${db} ${key} ${role === 'victim'}`} className={mark} {...item(describe(judged))}>
            <title>{describe(judged)}</title>
            <rect
              className={classes(role === 'victim' ? 'box removed' : 'standing', role)}
              x={middle - bar / 2}
              y={floor - tall}
              width={bar}
              height={tall}
              rx={Math.min(bar / 4, 3)}
            />
            {(isNamed || role === 'victim') && (
              <Label
                x={Math.max(middle, 22)}
                y={floor - tall - 4}
                face="tiny"
                anchor="middle"
                className="over-panel"
              >
                {readingOf(judged)}
              </Label>
            )}
            {isNamed ? (
              <Label x={middle} y={floor + 13} face="tiny" anchor="middle" room={step - 2}>
                {readable(key)}
              </Label>
            ) : (
              mark && (
                <Label x={middle} y={floor + 12} face="tiny" anchor="middle">
                  {role === 'victim' ? '✕' : '▲'}
                </Label>
              )
            )}
          </g>
        );
      })}
      {lineUp.length === 0 && (
        <Label x={width / 2} y={height / 2 + 10} anchor="middle" className="unset">
          {words.none}
        </Label>
      )}
      {step * lineUp.length > ROOM_FOR_KEY && lineUp.some(({ role }) => role === 'pooled') && (
        <Label x={PADDING + (step * lineUp.length) / 2} y={height - 7} face="note" anchor="middle">
          {words.pooled}
        </Label>
      )}
      {rule !== 'random' && lineUp.length > 1 && (
        <>
          <Label x={PADDING} y={height - 7} face="note">
            {words.first}
          </Label>
          <Label x={PADDING + step * lineUp.length} y={height - 7} face="note" anchor="end">
            {step * lineUp.length > ROOM_FOR_ENDS ? words.last : ''}
          </Label>
        </>
      )}
    </>
  );
}
