/** The work of the plan that ran, beside that of the plans that it was chosen over. */
import type { PlanPicture } from '../../../engine/inspect/plan.ts';
import { brief } from '../../text/naming.ts';
import { item } from '../drawing/figure.tsx';
import { heightOf, widthOf } from '../drawing/measure.ts';
import { At, Label, Meter, Paragraph } from '../drawing/shapes.tsx';
import type { Block } from './layout.ts';
import type { Words } from './words.ts';

const ROW_HEIGHT = 46;

export function runs(
  { trials, details, inputs }: PlanPicture,
  room: number,
  words: Words,
): Block | undefined {
  if (!trials || inputs.length === 1) return undefined;
  const width = room - 22;
  const { title, names, asTyped, union } = words.runs;
  const isAsTyped = inputs.every(({ position }, order) => position === order);
  const alone = details.algorithm === 'union' ? union : isAsTyped && asTyped;
  const heading = trials.runs.length > 0 ? title : alone;
  if (!heading) return undefined;
  const top = heightOf(heading, 'note', width) + 2;
  const most = Math.max(...trials.runs.map(({ taken, probes }) => taken + probes), 1);
  return {
    height: top + trials.runs.length * ROW_HEIGHT,
    node: (
      <At x={11}>
        <Paragraph y={11} face="note" room={width}>
          {heading}
        </Paragraph>
        {trials.runs.map(({ name, keys, taken, probes, size }, index) => {
          const order = keys.map(brief).join(' → ') + (keys.length < inputs.length ? ' …' : '');
          const work = `${words.taken(taken)}, ${words.probes(probes)}`;
          const result = words.runs.result(size);
          return (
            <At
              key={name}
              y={top + index * ROW_HEIGHT}
              {...item(`${names[name]}: ${order}, ${work}, ${result}`)}
            >
              <Label
                y={13}
                face="strong"
                className={name === 'real' ? 'read' : undefined}
                room={width - widthOf(work, 'plain') - 6}
              >
                {names[name]}
              </Label>
              <Label x={width} y={13} anchor="end">
                {work}
              </Label>
              <At y={18}>
                <Meter
                  width={width}
                  share={(taken + probes) / most}
                  className={name === 'real' ? 'is-real' : undefined}
                />
              </At>
              <Label y={38} face="tiny" room={width - widthOf(result, 'note') - 10}>
                {order}
              </Label>
              <Label x={width} y={38} face="note" anchor="end">
                {result}
              </Label>
            </At>
          );
        })}
      </At>
    ),
  };
}
