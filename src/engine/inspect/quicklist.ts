import type { Bytes } from '../bytes.ts';
import type { Quicklist, QuicklistNode } from '../structures/quicklist.ts';
import { byteMarks } from './byte-marks.ts';
import { QUICKLIST_NODE } from './dimensions.ts';
import { offsetsOf } from './listpack.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface NodeSummary {
  index: number;
  count: number;
  bytes: number;
  plain: boolean;
  elements: Windowed<{ value: Bytes; mark?: Mark }>;
  mark?: Mark;
}

export interface QuicklistPicture {
  kind: 'quicklist';
  nodeCount: number;
  limits: { bytes: number; count: number };
  nodes: Windowed<NodeSummary>;
}

export function nodesOf(quicklist: Quicklist): QuicklistNode[] {
  const nodes: QuicklistNode[] = [];
  for (let node = quicklist.head; node; node = node.next) nodes.push(node);
  return nodes;
}

export function inspectQuicklist(quicklist: Quicklist, look: Look): QuicklistPicture {
  const nodes = nodesOf(quicklist);
  const markOf = ({ listpack }: QuicklistNode): Mark | undefined => {
    if (look.trace?.count(listpack, 'bytes.splice')) return 'written';
    return look.trace?.count(listpack, 'bytes.read') ? 'read' : undefined;
  };
  const marked = nodes.flatMap((node, index) => (markOf(node) ? [index] : []));
  const wanted = [...marked.slice(-1), 0, nodes.length - 1, ...marked];
  const capacity = Math.max(2.5, look.width / QUICKLIST_NODE.width);

  return {
    kind: 'quicklist',
    nodeCount: nodes.length,
    limits: quicklist.limits,
    nodes: openWindow(
      {
        total: nodes.length,
        capacity,
        foldCost: QUICKLIST_NODE.foldShare,
        anchor: look.anchor,
        wanted,
      },
      (index) => {
        const { listpack, plain } = nodes[index];
        const offsets = offsetsOf(listpack);
        const count = offsets.length;
        const { markAt, latest } = byteMarks(listpack, look.trace);
        const elements = openWindow(
          {
            total: count,
            capacity: 7,
            wanted: [offsets.indexOf(latest ?? listpack.first), 0, count - 1, 1, count - 2],
          },
          (at) => ({ value: clip(listpack.get(offsets[at])), mark: markAt(offsets[at]) }),
        );
        const bytes = plain ? listpack.get(listpack.first).length : listpack.size;
        const mark = index === look.found ? 'found' : markOf(nodes[index]);
        return { index, count, bytes, plain, elements, mark };
      },
    ),
  };
}
