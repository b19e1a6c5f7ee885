import type { Bytes } from '../bytes.ts';
import type { Quicklist, QuicklistNode } from '../structures/quicklist.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface NodeSummary {
  index: number;
  count: number;
  bytes: number;
  plain: boolean;
  elements: Windowed<Bytes>;
  mark?: Mark;
}

export interface QuicklistPicture {
  kind: 'quicklist';
  nodeCount: number;
  limits: { bytes: number; count: number };
  nodes: Windowed<NodeSummary>;
}

const NODE_WIDTH = 170;

export function inspectQuicklist(quicklist: Quicklist, look: Look): QuicklistPicture {
  const nodes: QuicklistNode[] = [];
  for (let node = quicklist.head; node; node = node.next) nodes.push(node);

  const markOf = ({ listpack }: QuicklistNode): Mark | undefined => {
    if (look.trace?.count(listpack, 'bytes.splice')) return 'written';
    return look.trace?.count(listpack, 'bytes.read') ? 'read' : undefined;
  };
  const marked = nodes.flatMap((node, index) => (markOf(node) ? [index] : []));
  const wanted = [...marked.slice(-1), 0, nodes.length - 1, ...marked];
  const capacity = Math.max(3, look.width / NODE_WIDTH);

  return {
    kind: 'quicklist',
    nodeCount: nodes.length,
    limits: quicklist.limits,
    nodes: openWindow(
      { total: nodes.length, capacity, foldCost: 0.5, anchor: look.anchor, wanted },
      (index) => {
        const { listpack, plain } = nodes[index];
        const { count } = listpack;
        const elements = openWindow(
          { total: count, capacity: 6, wanted: [0, count - 1, 1, count - 2] },
          (at) => clip(listpack.get(listpack.seek(at))),
        );
        const bytes = plain ? listpack.get(listpack.first).length : listpack.size;
        return { index, count, bytes, plain, elements, mark: markOf(nodes[index]) };
      },
    ),
  };
}
