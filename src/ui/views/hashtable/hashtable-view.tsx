import type { DictPicture } from '../../../engine/inspect/dict.ts';
import { BUCKET } from '../../../engine/inspect/dimensions.ts';
import { readable } from '../../format.ts';
import { type Text, useText } from '../../text/text.ts';
import { Figure } from '../drawing/figure.tsx';
import { At, Label, Meter, Paragraph } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { Buckets, TITLE_HEIGHT } from './buckets.tsx';
import { Cursors, CURSORS_HEIGHT } from './cursors.tsx';

const GAP = 24;
const ASIDE = { width: 210, height: 190, needs: 620 };
const NARROWEST_TABLE = 230;

function captionOf({ tables, scan, removed }: DictPicture, { hashtable: words }: Text): string {
  const first = scan?.visits[0].cursor ?? 0;
  if (scan && first >= 2 ** scan.bits) return words.shrunkCaption(first, first % 2 ** scan.bits);
  if (scan) return words.scanCaption;
  const gone = removed.length > 0 ? `${words.removed(removed.map(readable))} ` : '';
  return gone + (tables.length > 1 ? words.rehashCaption(tables[0].entries) : words.caption);
}

function Load({ entries, size }: { entries: number; size: number }) {
  const { hashtable: words } = useText();
  const room = ASIDE.width - 28;
  return (
    <>
      <rect className="panel" width={ASIDE.width} height={ASIDE.height} rx={10} />
      <Label x={14} y={24} face="note">
        {words.load}
      </Label>
      <Label x={14} y={50} face="large">
        {(entries / size).toFixed(2)}
      </Label>
      <At x={14} y={60}>
        <Meter
          width={room}
          share={entries / size}
          className={entries >= size ? 'is-full' : undefined}
        />
      </At>
      <Paragraph x={14} y={90} room={room}>
        {words.loadMeaning(size)}
      </Paragraph>
    </>
  );
}

export default function HashTableView({ picture, width }: ViewProps<'hashtable'>) {
  const t = useText();
  const { tables, scan, rehashIndex } = picture;
  const [first] = tables;
  const isRehashing = tables.length > 1;
  const hasAside = !isRehashing && width >= ASIDE.needs && first.size > 0;
  const each = isRehashing
    ? Math.max((width - GAP) / 2, NARROWEST_TABLE)
    : width - (hasAside ? ASIDE.width + GAP : 0);

  const top = scan ? CURSORS_HEIGHT : 0;
  const rows = Math.max(...tables.map((table) => table.buckets.length));
  const height = top + Math.max(TITLE_HEIGHT + rows * BUCKET.height, hasAside ? ASIDE.height : 0);
  const titles = isRehashing ? [t.hashtable.oldTable, t.hashtable.newTable] : [t.hashtable.table];
  return (
    <Figure
      name={t.hashtable.name}
      caption={captionOf(picture, t)}
      width={Math.max(width, tables.length * (each + GAP) - GAP)}
      height={height}
    >
      {scan && <Cursors scan={scan} width={width} />}
      {tables.map((table, order) => (
        <At key={table.size} x={order * (each + GAP)} y={top}>
          <Buckets
            table={table}
            title={titles[order](table.size, table.entries)}
            width={each}
            movedBelow={isRehashing && order === 0 ? rehashIndex : 0}
            showsBits={scan !== undefined}
          />
        </At>
      ))}
      {hasAside && (
        <At x={width - ASIDE.width} y={top}>
          <Load entries={first.entries} size={first.size} />
        </At>
      )}
    </Figure>
  );
}
