import type { SVGProps } from 'react';
import type { Fold } from '../../../engine/inspect/window.ts';
import { classes } from '../../format.ts';
import { look } from '../../state/actions.ts';
import { item } from './figure.tsx';
import { type Face, fit, lineHeight, wrap } from './measure.ts';

export type Point = [x: number, y: number];

/** A group that glides when its place changes, as long as React keeps it under the same key. */
export function At({
  x = 0,
  y = 0,
  className,
  ...rest
}: { x?: number; y?: number } & SVGProps<SVGGElement>) {
  return <g className={classes('at', className)} transform={`translate(${x} ${y})`} {...rest} />;
}

interface LabelProps {
  x?: number;
  y?: number;
  face?: Face;
  anchor?: 'start' | 'middle' | 'end';
  /** Text wider than this is cut, and shown whole on hover. */
  room?: number;
  className?: string;
  children: string | number;
}

export function Label({ x, y, face = 'plain', anchor, room, className, children }: LabelProps) {
  const whole = String(children);
  const shown = room === undefined ? whole : fit(whole, face, room);
  const text = (
    <text x={x} y={y} textAnchor={anchor} className={classes(face, className)}>
      {shown}
    </text>
  );
  if (shown === whole) return text;
  return (
    <g>
      <title>{whole}</title>
      {text}
    </g>
  );
}

/** `y` is the first line's baseline. */
export function Paragraph({
  x = 0,
  y = 0,
  face = 'plain',
  anchor,
  room = Infinity,
  className,
  children,
}: LabelProps) {
  return (
    <text textAnchor={anchor} className={classes(face, className)}>
      {wrap(String(children), face, room).map((line, index) => (
        <tspan key={index} x={x} y={y + index * lineHeight(face)}>
          {`${line} `}
        </tspan>
      ))}
    </text>
  );
}

const BARB = 5;

export function Arrow({ from, to, className }: { from: Point; to: Point; className?: string }) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const barb = (turn: number) =>
    `${to[0] - BARB * Math.cos(angle + turn)} ${to[1] - BARB * Math.sin(angle + turn)}`;
  const tip = to.join(' ');
  return (
    <path
      className={classes('arrow', className)}
      d={`M${from.join(' ')}L${tip}M${barb(0.6)}L${tip}L${barb(-0.6)}`}
    />
  );
}

/** The attributes of a shape that acts as a button. */
export function button(label: string, act: () => void) {
  return {
    ...item(label, 'button'),
    onClick: act,
    onKeyDown: (event: React.KeyboardEvent) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      act();
    },
  };
}

/** A click on a fold moves the window into the middle of it. */
export const unfolding = (label: string, { foldFrom, count }: Fold) =>
  button(label, () => look({ anchor: foldFrom + (count >> 1) }));

interface MeterProps {
  width: number;
  /** From 0 to 1. */
  share: number;
  className?: string;
}

export function Meter({ width, share, className }: MeterProps) {
  return (
    <>
      <rect className="meter-track" width={width} height={8} rx={4} />
      <rect
        className={classes('meter', className)}
        width={share > 0 ? Math.max(Math.min(share, 1) * width, 5) : 0}
        height={8}
        rx={4}
      />
    </>
  );
}
