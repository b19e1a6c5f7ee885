/** The sizes that a stream is drawn at, which its window is cut to. */

export const STREAM = {
  heading: 26,
  /** The names of the entries' columns, which stand under the first master entry. */
  columnNames: 17,
  /** A row that stands for others, the room inside a node's frame, and the room between frames. */
  fold: 20,
  padding: 5,
  gap: 5,
  holder: { height: 25, nameWidth: 96, holdingWidth: 200, restWidth: 44 },
  /** No window has room for more of a command's trail than this. */
  longestTrail: 40,
};

/** Below this width an entry's ID stands over its elements, and not beside them. */
const NARROW = 560;
const LEAST_LOG_WIDTH = 440;
const LANE_WIDTH = { wide: 112, narrow: 76 };
const MOST_LANES = 3;

export function streamRoom(width: number) {
  const isNarrow = width < NARROW;
  const { nameWidth, holdingWidth, restWidth } = STREAM.holder;
  const lanes = Math.floor((width - LEAST_LOG_WIDTH) / LANE_WIDTH.wide);
  return {
    isNarrow,
    rowHeight: isNarrow ? 40 : 24,
    lanes: Math.min(Math.max(lanes, 1), MOST_LANES),
    laneWidth: isNarrow ? LANE_WIDTH.narrow : LANE_WIDTH.wide,
    holdings: Math.max(Math.floor((width - nameWidth - restWidth) / holdingWidth), 1),
  };
}

/** A group's title, and a row for each consumer. */
export const groupHeight = (holders: number): number => 30 + STREAM.holder.height * holders;
