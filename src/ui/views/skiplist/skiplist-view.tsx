import { useText } from '../../text/text.ts';
import { Figure } from '../drawing/figure.tsx';
import { heightOf } from '../drawing/measure.ts';
import { At, Paragraph } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { headlineOf } from './headline.ts';
import { INSET_HEIGHT, Insets, insetsHeight } from './insets.tsx';
import { layOut } from './layout.ts';
import { Towers } from './towers.tsx';

export default function SkipListView({ picture, stage, width, height }: ViewProps<'skiplist'>) {
  const t = useText();
  const [event, arithmetic] = headlineOf(picture, stage, t);
  const eventHeight = heightOf(event, 'headline', width);
  const top = eventHeight + heightOf(arithmetic, 'plain', width) + 16;
  // Beside a promotion's "before", the room goes to the towers.
  const hasInsets = !stage.conversion?.before;
  const layout = layOut(picture, {
    width,
    height:
      height - top - (hasInsets && insetsHeight(width) === INSET_HEIGHT ? INSET_HEIGHT + 10 : 0),
  });
  const bottom = top + layout.height;
  return (
    <Figure
      name={t.skiplist.name}
      caption={t.skiplist.caption}
      width={layout.width}
      height={bottom + (hasInsets ? insetsHeight(width) + 10 : 0)}
    >
      <Paragraph y={15} face="headline" room={width}>
        {event}
      </Paragraph>
      <Paragraph y={eventHeight + 14} room={width} className="read arithmetic">
        {arithmetic}
      </Paragraph>
      <At y={top}>
        <Towers picture={picture} layout={layout} />
      </At>
      {hasInsets && (
        <At y={bottom + 10}>
          <Insets picture={picture} width={width} />
        </At>
      )}
    </Figure>
  );
}
