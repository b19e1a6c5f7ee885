import { Pause, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { travel, wait } from '../../state/actions.ts';
import { getState, usePlayground } from '../../state/store.ts';
import { useWords } from '../../text/bilingual.ts';
import { WORDS } from './words.ts';

const BEAT_MILLISECONDS = 700;
const HOUR = 3_600_000;

/** Goes on along the timeline. At its end, moves the clock to when the stream wakes. */
function advance(nextBatchIn = 0): void {
  const { passed, lines } = getState().frame!.history;
  if (passed < lines.length) travel(passed + 1);
  else wait(nextBatchIn % HOUR === 0 ? `${nextBatchIn / HOUR}h` : `${nextBatchIn / 1000}s`);
}

export function Player({ nextBatchIn, isStale }: { nextBatchIn?: number; isStale: boolean }) {
  const words = useWords(WORDS);
  const hasLater = usePlayground(
    ({ frame }) => !!frame && frame.history.passed < frame.history.lines.length,
  );
  const [isPlaying, setPlaying] = useState(false);
  const isOver = !hasLater && nextBatchIn === undefined;
  if (isPlaying && isOver && !isStale) setPlaying(false);

  // Each beat waits for the last one's report, so a slow machine only plays more slowly.
  useEffect(() => {
    if (!isPlaying || isStale) return undefined;
    const timer = setTimeout(() => advance(nextBatchIn), BEAT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isPlaying, isStale, nextBatchIn]);

  const Icon = isPlaying ? Pause : Play;
  return (
    <div className="player">
      <button
        className="primary"
        aria-disabled={isOver}
        onClick={() => setPlaying(!isPlaying && !isOver)}
      >
        <Icon size={14} aria-hidden /> {isPlaying ? words.pause : words.play}
      </button>
      <button
        className="outlined"
        aria-disabled={isOver}
        onClick={isOver ? undefined : () => advance(nextBatchIn)}
      >
        {isOver ? words.ended : words.next}
      </button>
    </div>
  );
}
