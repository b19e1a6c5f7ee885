import type { EvictionPicture, Judged } from '../../../engine/inspect/eviction.ts';
import { classes, readable } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { widthOf } from '../drawing/measure.ts';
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

/** Keys that tie have nothing to chart, and stand in a low row. */
export const TIED_HEIGHT = 98;
const TIED_BAR = 14;

export const isTied = ({ lineUp }: EvictionPicture): boolean =>
  lineUp.length > 1 && lineUp.every(({ reading }) => reading === lineUp[0].reading);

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
  const highest = Math.max(...lineUp.map(({ reading }) => reading), 1);
  const floor = height - FOOT;
  const isFlat = isTied(picture);
  const heightAt = (reading: number) => (reading / highest) * (floor - TOP - 8);
  const ticks = isFlat || lineUp.length === 0 ? [] : [0, highest];
  const tickName = (reading: number) => readingOf({ rule, reading });
  const left = PADDING + Math.max(0, ...ticks.map((tick) => widthOf(tickName(tick), 'tiny') + 8));
  const step = Math.min((width - left - PADDING) / lineUp.length, 2 * WIDEST_BAR);
  const span = step * lineUp.length;
  const bar = Math.min(step * 0.76, WIDEST_BAR);
  const isNamed = step >= NAMED;

  const title = [
    words.lineUp(evictable, measures[rule]),
    rule === 'random' && (picture.rule ? words.byChance : words.neverEvicts),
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
      {isFlat && (
        <Label x={PADDING} y={38} room={inner}>
          {words.tied(readingOf(lineUp[0]))}
        </Label>
      )}
      {ticks.map((tick) => (
        <g key={tick}>
          <path
            className="scale-line"
            d={`M${left - 3} ${floor - heightAt(tick)}H${left + span}`}
          />
          <Label x={left - 7} y={floor - heightAt(tick) + 3.5} face="tiny" anchor="end">
            {tickName(tick)}
          </Label>
        </g>
      ))}
      {lineUp.map((judged, place) => {
        const { db, key, role, reading } = judged;
        const tall = isFlat ? TIED_BAR : Math.max(heightAt(reading), 3);
        const middle = left + (place + 0.5) * step;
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
            {!isFlat && (isNamed || role === 'victim') && (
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
      {span > ROOM_FOR_KEY && lineUp.some(({ role }) => role === 'pooled') && (
        <Label x={left + span / 2} y={height - 7} face="note" anchor="middle">
          {words.pooled}
        </Label>
      )}
      {rule !== 'random' && !isFlat && lineUp.length > 1 && (
        <>
          <Label x={left} y={height - 7} face="note">
            {words.first}
          </Label>
          <Label x={left + span} y={height - 7} face="note" anchor="end">
            {span > ROOM_FOR_ENDS ? words.last : ''}
          </Label>
        </>
      )}
    </>
  );
}
