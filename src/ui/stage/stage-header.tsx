import { Pin, PinOff } from 'lucide-react';
import type { Lab, View } from '../../engine/inspect/views.ts';
import { writeWord } from '../../scenario/words.ts';
import type { Stage } from '../../worker/stage.ts';
import { duration, readable, size } from '../format.ts';
import { IconButton } from '../shell/icon-button.tsx';
import { run } from '../state/actions.ts';
import { setState } from '../state/store.ts';
import { useText } from '../text/text.ts';

function Facts({ stage: { summary, now } }: { stage: Stage }) {
  const t = useText();
  if (!summary) return undefined;
  const { type, encoding, memory, deadline } = summary;
  return (
    <p className="facts">
      <span>{type}</span>
      <span className="encoding">{encoding}</span>
      <span>{t.stage.size[type](summary.size)}</span>
      <span title={t.stage.memoryHelp}>
        {memory.isExact ? size(memory.bytes) : t.stage.modelled(size(memory.bytes))}
      </span>
      {deadline !== undefined && <span>TTL {duration(deadline - now)}</span>}
    </p>
  );
}

export function StageHeader({ stage, isPreview }: { stage?: Stage; isPreview: boolean }) {
  const t = useText();
  if (!stage) return <div className="stage-header" />;
  const { key, summary, views, labs, lab, isPinned } = stage;

  const nameOf = (view: View) =>
    (view === 'structure' && summary ? t.stage.encodings[summary.encoding] : undefined) ??
    t.stage.views[view];
  const choose = (view: View | Lab) =>
    setState(({ position }) => ({
      view: { key, view },
      position: { ...position, step: undefined },
    }));
  const isPlan = stage.view === 'plan';
  const isOfLimit = stage.view === 'eviction';
  const keyName = key === undefined ? t.stage.views.keyspace : readable(key.slice(0, 200));
  const name = isOfLimit ? 'maxmemory' : keyName;
  return (
    <div className="stage-header">
      <div className="subject">
        <h2>
          {lab ? t.stage.labTitles[lab] : <code>{isPlan ? stage.command?.line : name}</code>}
          {isPreview && <span className="preview-tag">{t.prompt.preview}</span>}
        </h2>
        {!lab &&
          !isOfLimit &&
          (isPlan ? <p className="facts">{t.stage.planSubtitle}</p> : <Facts stage={stage} />)}
      </div>
      <div className="segments" role="group" aria-label={t.stage.viewsLabel}>
        {views.map((view) => (
          <button
            key={view}
            aria-pressed={!lab && view === stage.view}
            onClick={() => choose(view)}
          >
            {nameOf(view)}
          </button>
        ))}
        {labs.map((each) => (
          <button key={each} aria-pressed={each === lab} onClick={() => choose(each)}>
            {t.stage.labs[each]}
          </button>
        ))}
      </div>
      {key !== undefined && (
        <IconButton
          icon={isPinned ? PinOff : Pin}
          label={isPinned ? t.stage.unpin : t.stage.pin}
          onClick={() =>
            run(isPinned ? '@show' : `@show ${writeWord(key)} ${lab ?? stage.view}`, {})
          }
        />
      )}
    </div>
  );
}
