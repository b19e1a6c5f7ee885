import { Redo2, Undo2 } from 'lucide-react';
import { count } from '../format.ts';
import { IconButton } from '../shell/icon-button.tsx';
import { goToIteration, travel } from '../state/actions.ts';
import { type Playground, usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import './timeline.css';

const MOST_TICKS = 80;
const MOST_MARKS = 200;

/** Read from the position and not from the frame, so that quick presses add up. */
function passedStops({ frame, position: { line = Infinity } }: Playground): number {
  return (frame?.history.lines.findLastIndex((stop) => stop <= line) ?? -1) + 1;
}

function RangeScrubber({ length }: { length: number }) {
  const t = useText();
  const iteration = usePlayground((state) => state.position.iteration) ?? length;
  return (
    <label className="range-scrubber">
      <span>{t.timeline.iteration}</span>
      <input
        type="range"
        min={1}
        max={length}
        value={iteration}
        onChange={(event) => goToIteration(event.target.valueAsNumber)}
      />
      <span className="counter">{count(iteration)}</span>
    </label>
  );
}

export function Timeline() {
  const t = useText();
  const history = usePlayground((state) => state.frame?.history);
  const passed = usePlayground(passedStops);
  const total = history?.lines.length ?? 0;
  const at = (stop: number) => ({ left: `${((stop + 1) / total) * 100}%` });
  const marks = (kind: 'promotions' | 'expiries') =>
    history?.[kind]
      .slice(0, MOST_MARKS)
      .map((stop) => (
        <button
          key={stop}
          className={kind}
          style={at(stop)}
          aria-label={t.timeline[kind](history.lines[stop])}
          title={t.timeline[kind](history.lines[stop])}
          onClick={() => travel(stop + 1)}
        />
      ));

  return (
    <div className="timeline">
      <IconButton
        icon={Undo2}
        label={t.timeline.undo}
        isSpent={passed === 0}
        onClick={() => travel(passed - 1)}
      />
      <IconButton
        icon={Redo2}
        label={t.timeline.redo}
        isSpent={passed === total}
        onClick={() => travel(passed + 1)}
      />
      <div className="track">
        <div className="stops">
          <span className="passed" style={{ width: at(passed - 1).left }} />
          {total <= MOST_TICKS &&
            Array.from({ length: total }, (_, stop) => (
              <i key={stop} style={at(stop)} data-passed={stop < passed} />
            ))}
          {marks('promotions')}
          {marks('expiries')}
        </div>
        <input
          type="range"
          aria-label={t.timeline.label}
          aria-valuetext={t.timeline.position(passed, total)}
          max={total}
          value={passed}
          onChange={(event) => travel(event.target.valueAsNumber)}
        />
      </div>
      <span className="counter">{t.timeline.position(passed, total)}</span>
      {history?.range && <RangeScrubber length={history.range.length} />}
    </div>
  );
}
