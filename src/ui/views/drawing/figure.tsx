import type { KeyboardEvent, ReactNode } from 'react';
import './drawing.css';

interface Props {
  name: string;
  /** What the picture says, in words. */
  caption?: string;
  width: number;
  height: number;
  /** For a drawing with so little in it that it would look lost. */
  magnification?: number;
  children: ReactNode;
  /** Stand between the drawing and its caption, and are left out of an export. */
  controls?: ReactNode;
}

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Tab stops once in a drawing. The arrow keys go through its items. */
function moveFocus(event: KeyboardEvent<SVGSVGElement>): void {
  const items = [...event.currentTarget.querySelectorAll<SVGElement>('[data-item]')];
  const move = MOVES[event.key];
  if (!move || items.length === 0) return;
  event.preventDefault();
  items.at((items.indexOf(event.target as SVGElement) + move) % items.length)!.focus();
}

export function Figure({
  name,
  caption,
  width,
  height,
  magnification = 1,
  children,
  controls,
}: Props) {
  return (
    <figure aria-label={name}>
      <svg
        className="drawing"
        viewBox={`0 0 ${width} ${height}`}
        style={{ width: `calc(${width * magnification}px * var(--scale))` }}
        role="group"
        tabIndex={0}
        onKeyDown={moveFocus}
      >
        {children}
      </svg>
      {controls}
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

/** The attributes of an item that the arrow keys reach and a screen reader names. */
export const item = (label: string, role = 'img') =>
  ({ role, 'aria-label': label, tabIndex: -1, 'data-item': true }) as const;
