import type { Scan } from '../../../engine/inspect/dict.ts';
import { binary, classes } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { item } from '../drawing/figure.tsx';
import { widthOf } from '../drawing/measure.ts';
import { Arrow, At, Label } from '../drawing/shapes.tsx';

export const CURSORS_HEIGHT = 104;
const LINK = 16;

/** The cursors of one call. Read from the right, their bits simply count upward. */
export function Cursors({ scan, width }: { scan: Scan; width: number }) {
  const { hashtable: words } = useText();
  const { visits, next, bits } = scan;
  const chip = Math.max(62, widthOf(binary(0, bits), 'code') + 14);
  const fitting = Math.max(2, Math.floor((width + LINK) / (chip + LINK)));
  const chips = [...visits, { cursor: next, entries: undefined }].slice(-fitting);
  return (
    <>
      <Label y={13} face="strong" room={width}>
        {words.cursors(visits.length + 1 - chips.length)}
      </Label>
      {chips.map(({ cursor, entries }, index) => {
        const note = entries === undefined ? words.returned : words.met(entries);
        return (
          <At
            key={index}
            x={1 + index * (chip + LINK)}
            y={24}
            {...item(`${cursor}, ${binary(cursor, bits)}: ${note}`)}
          >
            {index > 0 && <Arrow from={[-LINK, 22]} to={[-1.5, 22]} className="read" />}
            <rect
              className={classes('box', entries === undefined ? 'written' : 'read')}
              width={chip}
              height={44}
              rx={8}
            />
            <Label x={chip / 2} y={18} face="value" anchor="middle">
              {cursor}
            </Label>
            <Label x={chip / 2} y={35} face="code" anchor="middle">
              {binary(cursor, bits)}
            </Label>
            <Label x={chip / 2} y={60} face="note" anchor="middle">
              {note}
            </Label>
          </At>
        );
      })}
    </>
  );
}
