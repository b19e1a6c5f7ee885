import { ChevronLeft, ChevronRight, SkipBack, X } from 'lucide-react';
import { useEffect } from 'react';
import { Entry } from '../console/entry.tsx';
import { IconButton } from '../shell/icon-button.tsx';
import { getState, setState, usePlayground } from '../state/store.ts';
import { bilingual, useWords } from '../text/bilingual.ts';
import { useText } from '../text/text.ts';
import { move, moveFor } from './moves.ts';
import './presenter.css';

const WORDS = bilingual(
  {
    label: 'Presentation',
    start: 'To the start',
    back: 'Back',
    forward: 'Forward',
    leave: 'End the presentation',
    keys: '← → a step · Shift ← → a line · Esc ends',
  },
  {
    label: '발표',
    start: '처음으로',
    back: '뒤로',
    forward: '앞으로',
    leave: '발표 끝내기',
    keys: '← → 한 단계 · Shift ← → 한 줄 · Esc 끝내기',
  },
);

const leave = () => setState({ isPresenting: false });

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  // A line being typed, a slider and a picture's items have their own use for these keys.
  const isTaken =
    target.id === 'prompt'
      ? getState().draft !== ''
      : target.matches('input, select, textarea, svg *');
  if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  const name = moveFor(event);
  if (event.key === 'Escape') leave();
  else if (name) move(name);
  else return;
  event.preventDefault();
}

/** The present line and its reply, over the picture. Its style sheet clears the rest of the page away. */
export default function Presenter() {
  const t = useText();
  const words = useWords(WORDS);
  const frame = usePlayground((state) => state.frame);
  const isStepping = usePlayground((state) => state.frame?.stage?.story?.at !== undefined);
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  const line = frame?.lines.slice(0, frame.inForce).findLast(({ kind }) => kind !== 'comment');
  const { passed = 0, lines = [] } = frame?.history ?? {};
  return (
    <section className="presenter" aria-label={words.label}>
      <h1 className="unseen">{words.label}</h1>
      <div className="present-line" data-is-stepping={isStepping} aria-live="polite" tabIndex={0}>
        {line && <Entry key={line.id} line={line} namesClients={frame!.clientCount > 1} />}
      </div>
      <div className="presenter-tools">
        <span className="counter">{t.timeline.position(passed, lines.length)}</span>
        <IconButton icon={SkipBack} label={words.start} onClick={() => move('start')} />
        <IconButton icon={ChevronLeft} label={words.back} onClick={() => move('back')} />
        <IconButton
          icon={ChevronRight}
          label={words.forward}
          autoFocus
          onClick={() => move('forward')}
        />
        <IconButton icon={X} label={words.leave} onClick={leave} />
        <p className="aside wide-only">{words.keys}</p>
      </div>
    </section>
  );
}
