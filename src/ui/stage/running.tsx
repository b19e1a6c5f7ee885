import { stop } from '../state/recovery.ts';
import { usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';

/** How far a long run has come, and the way to end it. */
export function Running() {
  const t = useText();
  const isRunning = usePlayground((state) => state.isRunning);
  const progress = usePlayground((state) => state.progress);
  if (!isRunning && !progress) return undefined;

  const { activity, commands = 0 } = progress ?? {};
  const { line, total = 0 } = activity?.task === 'line' ? activity : {};
  return (
    <div className="running">
      <span className="unseen" role="status">
        {t.stage.running}
      </span>
      <span>{progress ? t.halts.progress(line, commands, total) : t.stage.running}</span>
      <progress aria-label={t.stage.running} value={total > 1 ? commands / total : undefined} />
      <button onClick={stop}>{t.halts.stop}</button>
    </div>
  );
}
