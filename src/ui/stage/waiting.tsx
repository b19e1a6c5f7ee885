import type { Stage } from '../../worker/stage.ts';
import { duration } from '../format.ts';
import { useText } from '../text/text.ts';
import { Figure } from '../views/drawing/figure.tsx';
import { Arrow, At, Label } from '../views/drawing/shapes.tsx';

const CARD = { width: 190, height: 66, gap: 26 };

/** The clients that are blocked on the key. The one that has waited longest stands first. */
export function Waiting({ stage: { waiting, now }, width }: { stage: Stage; width: number }) {
  const t = useText();
  const pitch = CARD.width + CARD.gap;
  const shown = waiting.slice(0, Math.max(1, Math.floor(width / pitch)));
  return (
    <Figure
      name={t.waiting.name}
      caption={t.waiting.caption(waiting.length)}
      width={width}
      height={CARD.height + 8}
    >
      {shown.map(({ client, line, deadline }, index) => (
        <At key={client} x={CARD.gap + index * pitch} y={4}>
          <Arrow from={[-3, CARD.height / 2]} to={[4 - CARD.gap, CARD.height / 2]} />
          <rect className="box" width={CARD.width} height={CARD.height} rx={10} />
          <Label x={12} y={20} face="strong" room={CARD.width - 24}>
            {t.waiting.client(client)}
          </Label>
          <Label x={12} y={38} face="code" room={CARD.width - 24}>
            {line}
          </Label>
          <Label x={12} y={55} face="note">
            {deadline === Infinity ? t.waiting.forEver : t.waiting.until(duration(deadline - now))}
          </Label>
        </At>
      ))}
    </Figure>
  );
}
