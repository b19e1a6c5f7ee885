import { formatReply } from '../../src/engine/protocol/cli-format.ts';
import { decodeLink } from '../../src/scenario/link.ts';
import { Timeline } from '../../src/scenario/timeline.ts';

/** What a link holds, what it replies, and the heights of the towers of every skip list that it leaves. */
export async function openFrozen(link) {
  const shared = decodeLink(link);
  const timeline = new Timeline();
  await timeline.follow(shared.text, shared.position);
  const records = [
    ...timeline.records.slice(0, timeline.count),
    ...(timeline.partial ? [timeline.partial] : []),
  ];

  const heights = {};
  for (const { key, value } of timeline.runner.server.databases[0].keys.entries()) {
    const list = value.store?.skiplist;
    if (list)
      heights[key] = Array.from({ length: list.length }, (_, index) =>
        list.nodes.height(list.nodeAt(index + 1)),
      ).join('');
  }
  return {
    shared,
    replies: records.flatMap(({ deliveries }) => deliveries.map(({ reply }) => formatReply(reply))),
    heights,
  };
}
