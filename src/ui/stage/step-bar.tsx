import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type CSSProperties, useEffect, useState } from 'react';
import type { Work } from '../../engine/inspect/work.ts';
import type { Stage } from '../../worker/stage.ts';
import { IconButton } from '../shell/icon-button.tsx';
import { stepTo } from '../state/actions.ts';
import { usePreferences } from '../state/preferences.ts';
import { usePlayground } from '../state/store.ts';
import { useLanguage } from '../text/bilingual.ts';
import { tellWith } from '../text/telling.ts';
import { type Text, useText } from '../text/text.ts';
import { sentencesOf } from '../views/registry.ts';
import './step-bar.css';

const SPEEDS = [0.5, 1, 2, 5, 20];
/** At speed 1, the time to read a sentence. */
const STEP_MS = 1600;

/** Under a plan, its own counts come first. */
function describeWork(work: Work, t: Text, isPlan: boolean): string {
  const rank = (kind: string) => Number(isPlan && !/^(plan|geo)\./.test(kind));
  const kinds = Object.entries(t.work.kinds).sort(([a], [b]) => rank(a) - rank(b));
  const parts = kinds.flatMap(([kind, words]) => {
    const done = work[kind as keyof Work];
    return done && (kind !== 'key.read' || done > 1) ? [words(done)] : [];
  });
  return parts.join(' · ') || (work['key.read'] ? t.work.lookUp : t.work.none);
}

export function StepBar({ stage, isPreview }: { stage?: Stage; isPreview: boolean }) {
  const t = useText();
  const language = useLanguage();
  const speed = usePreferences((preferences) => preferences.stepSpeed);
  const wanted = usePlayground((state) => state.position.step);
  const isPresenting = usePlayground((state) => state.isPresenting);
  const [isPlayPressed, setPlayPressed] = useState(false);
  const { story, command } = stage ?? {};
  const stepCount = isPreview ? 0 : (story?.stepCount ?? 0);
  const step = Math.min(wanted ?? stepCount, stepCount);
  const isPlaying = isPlayPressed && step < stepCount;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => stepTo(step + 1, stepCount), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, step, stepCount, speed]);

  function go(to: number, plays = false) {
    setPlayPressed(plays);
    stepTo(to, stepCount);
  }

  function sentence(): string | undefined {
    const ofPicture = sentencesOf(stage?.picture)?.[language] ?? {};
    if (story?.at) return tellWith(ofPicture, story.at.told) ?? t.tell(story.at.told);
    if (isPreview) return t.stepper.preview;
    if (!command) return t.stepper.untouched;
    if (stepCount === 0) return command.line;
    if (isPresenting) return t.stepper.presented(command.line);
    return t.stepper.result(command.line, stepCount, story!.isCut);
  }

  const counted = story && describeWork(story.work, t, stage?.view === 'plan');
  const isIdle = stepCount === 0;
  const isAtResult = step === stepCount;
  return (
    <div className="step-bar" role="group" aria-label={t.stepper.label}>
      <div className="step-controls">
        <IconButton
          icon={ChevronLeft}
          label={t.stepper.back}
          isSpent={step === 0}
          onClick={() => go(step - 1)}
        />
        <IconButton
          className="icon-button play"
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? t.stepper.pause : t.stepper.play}
          isSpent={isIdle}
          onClick={() => go(isAtResult ? 0 : step, !isPlaying)}
        />
        <IconButton
          icon={ChevronRight}
          label={t.stepper.forward}
          isSpent={isIdle}
          onClick={() => go(isAtResult ? 0 : step + 1)}
        />
        <select
          aria-label={t.stepper.speed}
          value={speed}
          onChange={({ target }) => usePreferences.setState({ stepSpeed: Number(target.value) })}
        >
          {SPEEDS.map((choice) => (
            <option key={choice} value={choice}>
              {choice}×
            </option>
          ))}
        </select>
      </div>
      <input
        type="range"
        aria-label={t.stepper.step}
        aria-valuetext={isAtResult ? t.stepper.done : t.stepper.position(step + 1, stepCount)}
        disabled={isIdle}
        style={{ '--progress': `${isAtResult ? 0 : (100 * step) / stepCount}%` } as CSSProperties}
        max={Math.max(stepCount, 1)}
        value={isIdle ? 1 : step}
        onChange={({ target }) => go(target.valueAsNumber)}
      />
      <p className="sentence" aria-live={isAtResult ? 'off' : 'polite'} data-stepping={!isAtResult}>
        {story?.at && <b>{t.stepper.position(story.at.index + 1, stepCount)}</b>}
        {stage && sentence()}
      </p>
      {command && story && (
        <p className="cost">
          <span title={counted}>
            <b>{t.work.counted}</b> {counted}
          </span>
          <span title={t.complexity(command.complexity)}>
            <b>{t.work.documented}</b> {t.complexity(command.complexity)}
          </span>
        </p>
      )}
    </div>
  );
}
