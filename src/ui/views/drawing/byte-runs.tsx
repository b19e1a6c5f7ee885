import type { CSSProperties } from 'react';
import { BYTE } from '../../../engine/inspect/dimensions.ts';
import type { Fold } from '../../../engine/inspect/window.ts';
import { classes } from '../../format.ts';
import type { Text } from '../../text/text.ts';
import type { Placed, Run } from './byte-flow.ts';
import { item } from './figure.tsx';
import { At, Label, unfolding } from './shapes.tsx';

const CELL = { top: 35, height: 34 };

export const foldRun = (fold: Fold, title: string): Run => ({
  id: `fold ${fold.foldFrom}`,
  label: title,
  title,
  cells: [],
  span: 4,
  fold,
});

export const removalRuns = (bytes: number, where: number, t: Text): Run[] =>
  bytes === 0
    ? []
    : [
        {
          id: `removed ${where}`,
          label: t.bytes.removed(bytes),
          title: `−${bytes} B`,
          cells: [],
          span: 2.2,
          mark: 'removed',
        },
      ];

function Bytes({ run, width }: Placed) {
  return (
    <>
      {run.note && (
        <Label x={1} y={12} face="note" room={width + 8}>
          {run.note}
        </Label>
      )}
      {run.title && (
        <Label x={1} y={29} face="value" room={width + 4}>
          {run.title}
        </Label>
      )}
      {run.cells.map(({ text, part, character }, index) => (
        <g key={index} transform={`translate(${index * BYTE.width} ${CELL.top})`}>
          <rect className={`cell ${part}`} width={BYTE.width} height={CELL.height} />
          <Label x={BYTE.width / 2} y={character ? 15 : 21.5} face="code" anchor="middle">
            {text}
          </Label>
          {character && (
            <Label x={BYTE.width / 2} y={28.5} face="tiny" anchor="middle">
              {character}
            </Label>
          )}
        </g>
      ))}
      <rect
        className={classes('outline', run.mark)}
        y={CELL.top}
        width={width}
        height={CELL.height}
        rx={2}
      />
      {run.offset !== undefined && (
        <Label x={1} y={82} face="tiny" className={run.isShifted ? 'is-shifted' : undefined}>
          {run.isShifted ? `⇢${run.offset}` : run.offset}
        </Label>
      )}
      {run.badge && (
        <g transform={`translate(${width - 9} 9)`}>
          <circle className="badge" r={8.5} />
          <Label y={4} face="tiny" anchor="middle" className="on-badge">
            {run.badge}
          </Label>
        </g>
      )}
    </>
  );
}

function Absence({ run, width }: Placed) {
  return (
    <>
      <rect
        className={run.fold ? 'fold' : 'box removed'}
        y={CELL.top}
        width={width}
        height={CELL.height}
        rx={5}
      />
      <Label
        x={width / 2}
        y={CELL.top + 21}
        face="note"
        anchor="middle"
        room={width}
        className={run.mark}
      >
        {run.title!}
      </Label>
    </>
  );
}

interface Props {
  placed: Placed[];
  chosen?: string;
  onChoose?: (id: string) => void;
}

export function ByteRuns({ placed, chosen, onChoose }: Props) {
  return placed.map((place, order) => {
    const { run, x, y, width } = place;
    const choose = run.span ? undefined : () => onChoose?.(run.id);
    return (
      <At
        key={run.id}
        x={x + 1}
        y={y}
        className={classes('run', run.mark && `is-${run.mark}`)}
        {...(run.fold ? unfolding(run.label, run.fold) : item(run.label))}
        style={{ '--order': order } as CSSProperties}
        onPointerEnter={choose}
        onFocus={choose}
      >
        <rect
          className={classes('halo', run.id === chosen && 'is-chosen')}
          x={-3}
          y={-1}
          width={width + 6}
          height={BYTE.rowHeight - 4}
          rx={6}
        />
        {run.span ? <Absence {...place} /> : <Bytes {...place} />}
      </At>
    );
  });
}
