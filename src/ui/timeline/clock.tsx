import { Pause, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { IconButton } from '../shell/icon-button.tsx';
import { tick, wait } from '../state/actions.ts';
import { usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';

export function Clock() {
  const t = useText();
  const now = usePlayground((state) => state.frame?.now);
  const [isPlaying, setPlaying] = useState(false);

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [isPlaying]);

  const stamp = now === undefined ? '' : new Date(now).toISOString();
  return (
    <div className="clock" role="group" aria-label={t.clock.label}>
      <time dateTime={stamp} title={t.clock.help}>
        <span className="wide-only">{stamp.slice(0, 10)} </span>
        <b>{stamp.slice(11, 19)}</b>
        <span className="wide-only"> UTC</span>
      </time>
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? t.clock.pause : t.clock.play}
        onClick={() => setPlaying(!isPlaying)}
      />
      {['1s', '1m', '1d'].map((duration) => (
        <button key={duration} className="quiet" onClick={() => wait(duration)}>
          +{duration}
        </button>
      ))}
    </div>
  );
}
