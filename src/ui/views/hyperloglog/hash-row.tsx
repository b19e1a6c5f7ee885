import type { Journey } from '../../../engine/inspect/hyperloglog.ts';
import { INDEX_BITS } from '../../../engine/structures/hyperloglog-layout.ts';
import { classes } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { clamp, widthOf } from '../drawing/measure.ts';
import { At, Label } from '../drawing/shapes.tsx';
import { WORDS } from './words.ts';

export const HASH_HEIGHT = 58;
const BITS = 64;
const CELL = { narrowest: 10.5, height: 24 };

interface BraceProps {
  from: number;
  to: number;
  className: string;
}

const Brace = ({ from, to, className }: BraceProps) => (
  <path
    className={classes('arrow brace', className)}
    d={`M${from + 1} ${CELL.height + 3}v4H${to - 1}v-4`}
  />
);

/** Where the hash is too wide for the screen, its highest bits, which seldom matter, are left out. */
export function HashRow({ journey, width }: { journey?: Journey; width: number }) {
  const words = useWords(WORDS);
  const { bits = ' '.repeat(BITS), register, rank } = journey ?? {};
  const shown = clamp(Math.floor(width / CELL.narrowest), INDEX_BITS + (rank ?? 0) + 1, BITS);
  const cell = width / shown;
  const indexLeft = width - INDEX_BITS * cell;
  const rankLeft = Math.max(indexLeft - (rank ?? 0) * cell, 0);

  function partOf(place: number): string | undefined {
    const power = shown - 1 - place;
    if (power < INDEX_BITS) return register === undefined ? undefined : 'read';
    return power < INDEX_BITS + (rank ?? 0) ? 'written' : undefined;
  }

  const rankWords = rank === undefined ? '' : words.rank(rank);
  const hasRoomForName =
    widthOf(words.hash, 'note') + widthOf(rankWords, 'strong') < indexLeft - 20;
  return (
    <g {...item(`${words.hash}: ${bits}`)}>
      {Array.from(bits.slice(-shown), (bit, place) => (
        <At key={place} x={place * cell} className={partOf(place)}>
          <rect className="hash-bit" width={cell - 1} height={CELL.height} rx={2} />
          <Label
            x={(cell - 1) / 2}
            y={16.5}
            face={partOf(place) ? 'value' : 'code'}
            anchor="middle"
            className={register === undefined ? undefined : 'unset'}
          >
            {place === 0 && shown < BITS ? '…' : bit}
          </Label>
        </At>
      ))}
      {hasRoomForName && (
        <Label y={46} face="note">
          {words.hash}
        </Label>
      )}
      {register !== undefined && (
        <g className="read">
          <Brace from={indexLeft} to={width - 1} className="faint" />
          <Label x={(indexLeft + width) / 2} y={46} face="strong" anchor="middle">
            {words.register(register)}
          </Label>
        </g>
      )}
      {rank !== undefined && (
        <g className="written">
          <Brace from={rankLeft} to={indexLeft - 1} className="faint" />
          <Label x={indexLeft - 2} y={46} face="strong" anchor="end">
            {rankWords}
          </Label>
        </g>
      )}
    </g>
  );
}
