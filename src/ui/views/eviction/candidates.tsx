import type { Rule } from '../../../engine/eviction/policy.ts';
import type { Judged } from '../../../engine/inspect/eviction.ts';
import { classes, readable } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { At, Label } from '../drawing/shapes.tsx';
import { MARKS } from './line-up.tsx';
import { readingOf } from './sentences.ts';
import { WORDS } from './words.ts';

const CHIP = { height: 34, gap: 5 };
const TITLE_HEIGHT = 18;

const columnsIn = (width: number): number => (width < 560 ? 4 : 8);

export const candidatesHeight = (slots: number, width: number): number =>
  TITLE_HEIGHT + Math.ceil(slots / columnsIn(width)) * (CHIP.height + CHIP.gap) + 7;

interface Props {
  title: string;
  candidates: Judged[];
  /** The rule in force. A reading that was taken under another is starred. */
  rule: Rule;
  /** How many places there are. Those left over are drawn empty, if `showsEmpty`. */
  slots: number;
  showsEmpty?: boolean;
  width: number;
}

export function Candidates({ title, candidates, rule, slots, showsEmpty, width }: Props) {
  const words = useWords(WORDS);
  const columns = columnsIn(width);
  const step = (width + CHIP.gap) / columns;
  const room = step - CHIP.gap;
  const shown = candidates.slice(0, candidates.length > slots ? slots - 1 : slots);
  const place = (slot: number) => ({
    x: (slot % columns) * step,
    y: TITLE_HEIGHT + Math.floor(slot / columns) * (CHIP.height + CHIP.gap),
  });
  return (
    <g role="group" aria-label={title}>
      <Label y={11} face="note" room={width}>
        {title}
      </Label>
      {Array.from({ length: showsEmpty ? slots - shown.length : 0 }, (_, spare) => (
        <rect
          key={spare}
          className="panel"
          {...place(shown.length + spare)}
          width={room}
          height={CHIP.height}
          rx={6}
        />
      ))}
      {shown.map((judged, slot) => {
        const { key, role, isGone } = judged;
        const isGhost = isGone && role !== 'victim';
        const mark = role && !isGhost ? MARKS[role] : undefined;
        const reading = isGhost
          ? words.gone
          : readingOf(judged) + (judged.rule === rule ? '' : '*');
        const label = `${readable(key)}: ${reading}${role === 'victim' ? `, ${words.roles.victim}` : ''}`;
        return (
          <At key={slot} {...place(slot)} className={mark} {...item(label)}>
            <rect
              className={classes(isGhost ? 'fold' : 'box', mark)}
              width={room}
              height={CHIP.height}
              rx={6}
            />
            <Label
              x={room / 2}
              y={14}
              face="tiny"
              anchor="middle"
              room={room - 6}
              className={isGhost ? undefined : 'member'}
            >
              {readable(key)}
            </Label>
            <Label
              x={room / 2}
              y={28}
              face={isGhost ? 'note' : 'value'}
              anchor="middle"
              room={room - 4}
            >
              {reading}
            </Label>
          </At>
        );
      })}
      {shown.length < candidates.length && (
        <At {...place(shown.length)}>
          <Label x={room / 2} y={21} face="note" anchor="middle">
            {words.more(candidates.length - shown.length)}
          </Label>
        </At>
      )}
    </g>
  );
}
