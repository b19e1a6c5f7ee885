import type { Conversion } from '../../../engine/inspect/conversion.ts';
import { BYTE } from '../../../engine/inspect/dimensions.ts';
import { useText } from '../../text/text.ts';
import { flow } from '../drawing/byte-flow.ts';
import { ByteRuns } from '../drawing/byte-runs.tsx';
import { Figure } from '../drawing/figure.tsx';
import { Arrow, Label } from '../drawing/shapes.tsx';
import { intsetRuns } from '../intset/runs.ts';
import { listpackRuns } from './runs.ts';

interface Props {
  picture: NonNullable<Conversion['before']>;
  width: number;
}

const TRAIL_OFF = 30;

/** The start of the structure that a promotion left behind. */
export default function GivenUp({ picture, width }: Props) {
  const t = useText();
  const room = width - TRAIL_OFF;
  const runs =
    picture.kind === 'intset'
      ? intsetRuns(picture, t)
      : listpackRuns(picture, room - 7 * BYTE.width, t);
  const { placed } = flow(
    runs.map((run) => ({ ...run, isJoined: run.isJoined && run.offset === 4 })),
    room,
  );
  const firstRow = placed.filter(({ y }) => y === 0);
  const last = firstRow.at(-1)!;
  return (
    <Figure
      name={t.promotion.before(t[picture.kind].name)}
      width={width}
      height={BYTE.rowHeight + 20}
    >
      <g className="given-up">
        <ByteRuns placed={firstRow} />
        {firstRow.length < placed.length && (
          <Label x={last.x + last.width + 8} y={57} face="value">
            …
          </Label>
        )}
      </g>
      <Arrow from={[12, BYTE.rowHeight - 2]} to={[12, BYTE.rowHeight + 18]} className="written" />
      <Label x={24} y={BYTE.rowHeight + 13} face="note">
        {t.promotion.rebuilt}
      </Label>
    </Figure>
  );
}
