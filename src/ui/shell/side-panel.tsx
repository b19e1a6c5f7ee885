import { X } from 'lucide-react';
import { Suspense } from 'react';
import { KeyPanel } from '../keys/key-panel.tsx';
import { setState, type Side, usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import { IconButton } from './icon-button.tsx';
import { lazyPart } from './lazy-part.tsx';

const CoursePanel = lazyPart(() => import('../study/course-panel.tsx'));
const SheetPanel = lazyPart(() => import('../study/sheet-panel.tsx'));
const ClassroomPanel = lazyPart(() => import('../classroom/classroom-panel.tsx'));

function Content({ side }: { side: Side }) {
  switch (side.kind) {
    case 'course':
      return <CoursePanel lesson={side.lesson} />;
    case 'classroom':
      return <ClassroomPanel side={side} />;
    case 'sheet':
      return <SheetPanel sheet={side.sheet} />;
  }
}

/** The keys, or else a lesson with the keys one tab away. */
export function SidePanel() {
  const t = useText();
  const side = usePlayground((state) => state.side);
  const showsKeys = usePlayground((state) => state.keysOver === side);
  if (!side) return <KeyPanel />;

  return (
    <section className="side-panel" aria-label={t.tabs.sides[side.kind]}>
      <div className="tabs">
        <button
          className="tab wide-only"
          aria-pressed={!showsKeys}
          onClick={() => setState({ keysOver: undefined })}
        >
          {t.tabs.sides[side.kind]}
        </button>
        <button
          className="tab"
          aria-pressed={showsKeys}
          onClick={() => setState({ keysOver: side })}
        >
          {t.tabs.keys}
        </button>
        <IconButton icon={X} label={t.tabs.close} onClick={() => setState({ side: undefined })} />
      </div>
      {showsKeys && <KeyPanel />}
      <div className="side-content" hidden={showsKeys}>
        <Suspense>
          <Content side={side} />
        </Suspense>
      </div>
    </section>
  );
}
