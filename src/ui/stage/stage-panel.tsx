import { type CSSProperties, useEffect, useLayoutEffect, useRef } from 'react';
import { heightAbove } from '../../engine/inspect/dimensions.ts';
import type { Stage } from '../../worker/stage.ts';
import { classes, readable } from '../format.ts';
import { reveal } from '../reveal.ts';
import { LabView } from '../labs/registry.ts';
import { HaltCard } from '../shell/halt-card.tsx';
import { scaleOf, setState, usePlayground } from '../state/store.ts';
import { roomOf } from '../state/sync.ts';
import { useText } from '../text/text.ts';
import { LoadedView } from '../views/registry.ts';
import { Boundary } from './boundary.tsx';
import { Navigator } from './navigator.tsx';
import { Promotion, PromotionOffer } from './promotion.tsx';
import { Running } from './running.tsx';
import { StageHeader } from './stage-header.tsx';
import './stage.css';
import { StepBar } from './step-bar.tsx';
import { Waiting } from './waiting.tsx';

/** A figure's caption stands under it. */
const CAPTION_HEIGHT = 50;
/** A phone's keyboard leaves less than this. The picture then scrolls, and is not redrawn smaller. */
const LEAST_HEIGHT = 380;
const NEWS_MARGIN = 16;

function Pictures({ stage, isPreview }: { stage: Stage; isPreview: boolean }) {
  const t = useText();
  const room = usePlayground((state) => state.room);
  const zoom = usePlayground((state) => state.zoom);
  const { width, height } = roomOf({ room, zoom });
  const { picture, conversion, key = '', waiting, lab, gone } = stage;
  const offer = picture?.kind === 'listpack' && !isPreview && !gone && stage.promotion;
  if (lab) return <LabView lab={lab} stage={stage} width={width} height={height} />;
  return (
    <>
      {conversion && <Promotion conversion={conversion} width={width} isPreview={isPreview} />}
      {offer && <PromotionOffer lines={offer} />}
      {gone && <p className="gone">{t.stage.gone[gone](readable(key))}</p>}
      {waiting.length > 0 && <Waiting stage={stage} width={width} />}
      {picture && (
        <LoadedView
          key={key}
          picture={picture}
          stage={stage}
          width={width}
          height={height - heightAbove(conversion)}
          isPreview={isPreview}
        />
      )}
      {!picture && (
        <p className="placeholder">
          {(waiting.length > 0 ? t.stage.awaited : t.stage.missing)(readable(key))}
        </p>
      )}
    </>
  );
}

export function StagePanel() {
  const t = useText();
  const real = usePlayground((state) => state.frame?.stage);
  const previewed = usePlayground((state) => state.preview.stage);
  const hasFrame = usePlayground((state) => state.frame !== undefined);
  const isRunning = usePlayground((state) => state.isRunning);
  const halted = usePlayground(({ halts }) =>
    halts.picture ? 'picture' : halts.lab && real?.lab && 'lab',
  );
  const scale = usePlayground(scaleOf);
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const width = Math.floor(contentRect.width);
      const height = Math.max(Math.floor(contentRect.height) - CAPTION_HEIGHT, LEAST_HEIGHT);
      // On a phone the box has no size while another pane is up.
      setState(({ room }) =>
        width === 0 || (room?.width === width && room.height === height)
          ? {}
          : { room: { width, height } },
      );
    });
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);

  const stage = real?.lab ? real : (previewed ?? real);
  const isPreview = stage?.isGhost ?? false;

  // In a picture that scrolls, what was written is brought into sight. A plan is read from its
  // top, unless a member is being followed.
  useEffect(() => {
    const news =
      stage?.conversion || stage?.lab
        ? undefined
        : box.current!.querySelector(
            stage?.view === 'plan' ? '.box.found' : ':is(.outline, .box, .bit).written',
          );
    if (news) reveal(news, box.current!, NEWS_MARGIN);
  }, [stage]);

  return (
    <section
      className={classes('stage', isPreview && 'is-preview')}
      aria-label={t.tabs.picture}
      aria-busy={isRunning}
    >
      <StageHeader stage={stage} isPreview={isPreview} />
      <div
        ref={box}
        className="canvas"
        tabIndex={0}
        role="group"
        aria-label={t.stage.canvas}
        style={{ '--scale': scale } as CSSProperties}
      >
        <Boundary resetOn={stage} message={t.stage.broken}>
          {halted ? (
            <HaltCard task={halted} />
          ) : stage ? (
            <Pictures stage={stage} isPreview={isPreview} />
          ) : (
            hasFrame && <p className="placeholder">{t.stage.empty}</p>
          )}
        </Boundary>
      </div>
      <Running />
      <Navigator stage={stage} canvas={box} />
      {!stage?.lab && <StepBar stage={stage} isPreview={isPreview} />}
    </section>
  );
}
