import { Download, ZoomIn, ZoomOut } from 'lucide-react';
import type { RefObject } from 'react';
import { fromText, toText } from '../../engine/bytes.ts';
import type { Stage } from '../../worker/stage.ts';
import { readable } from '../format.ts';
import { IconButton } from '../shell/icon-button.tsx';
import { look } from '../state/actions.ts';
import { setState, usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import './navigator.css';

const ZOOMS = [0.5, 0.65, 0.8, 1, 1.25, 1.5, 2];

interface Props {
  stage?: Stage;
  canvas: RefObject<HTMLElement | null>;
}

/** Find, pan, zoom and export, for whichever picture is up. */
export function Navigator({ stage, canvas }: Props) {
  const t = useText();
  const { member = '', anchor } = usePlayground((state) => state.view);
  const level = usePlayground((state) => ZOOMS.indexOf(state.zoom));
  const kind = stage?.lab ? 'lab' : stage?.picture?.kind;
  if (!stage || !kind) return <div className="navigator" />;
  const { extent, isFound, key } = stage.lab
    ? { ...stage, extent: undefined, isFound: undefined }
    : stage;

  const subject = stage.lab ? t.stage.labTitles[stage.lab] : readable(key ?? '');
  const title = (stage.lab ? undefined : stage.command?.line) ?? subject;

  async function save(format: 'svg' | 'png') {
    const { savePicture } = await import('./export.ts');
    await savePicture(canvas.current!, title, format);
  }
  return (
    <div className="navigator">
      {kind !== 'string' && kind !== 'eviction' && kind !== 'lab' && (
        <input
          type="search"
          aria-label={t.navigator.find}
          placeholder={kind === 'bitmap' ? t.navigator.findOffset : t.navigator.find}
          aria-invalid={isFound === false}
          spellCheck={false}
          autoCapitalize="off"
          value={toText(member)}
          onChange={({ target }) =>
            look({ member: fromText(target.value) || undefined, anchor: undefined })
          }
        />
      )}
      {isFound === false && <span role="status">{t.navigator.notFound}</span>}
      {extent && (
        <input
          type="range"
          aria-label={t.navigator.pan}
          title={t.navigator.pan}
          max={extent.total - 1}
          value={anchor ?? extent.centre}
          onChange={({ target }) => look({ anchor: target.valueAsNumber })}
        />
      )}
      {kind !== 'lab' && (
        <ul className="legend wide-only" aria-label={t.legend.label}>
          {(['read', 'written', 'removed', 'preview'] as const).map((mark) => (
            <li key={mark} data-mark={mark}>
              {t.legend[mark]}
            </li>
          ))}
        </ul>
      )}
      <div className="navigator-tools">
        <IconButton
          icon={ZoomOut}
          label={t.navigator.zoomOut}
          isSpent={level === 0}
          onClick={() => setState({ zoom: ZOOMS[level - 1] })}
        />
        <IconButton
          icon={ZoomIn}
          label={t.navigator.zoomIn}
          isSpent={level === ZOOMS.length - 1}
          onClick={() => setState({ zoom: ZOOMS[level + 1] })}
        />
        {kind !== 'table' &&
          (['svg', 'png'] as const).map((format) => (
            <button
              key={format}
              className="quiet"
              aria-label={t.navigator.save(format.toUpperCase())}
              onClick={() => void save(format)}
            >
              <Download size={14} className="wide-only" aria-hidden />
              {format.toUpperCase()}
            </button>
          ))}
      </div>
    </div>
  );
}
