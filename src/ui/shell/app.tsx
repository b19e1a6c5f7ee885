import { Suspense } from 'react';
import { Prompt } from '../console/prompt.tsx';
import { Transcript } from '../console/transcript.tsx';
import { StagePanel } from '../stage/stage-panel.tsx';
import { IS_EMBEDDED } from '../state/embedding.ts';
import { usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import { Clock } from '../timeline/clock.tsx';
import { Timeline } from '../timeline/timeline.tsx';
import { EmbedBar } from './embed-bar.tsx';
import { Header } from './header.tsx';
import { lazyPart } from './lazy-part.tsx';
import { NoticeBar } from './notice-bar.tsx';
import './shell.css';
import { SidePanel } from './side-panel.tsx';
import { Tabs } from './tabs.tsx';

const ScriptEditor = lazyPart(() => import('../editor/script-editor.tsx'));
const Presenter = lazyPart(() => import('../presenter/presenter.tsx'));

export function App() {
  const t = useText();
  const tab = usePlayground((state) => state.tab);
  const pane = usePlayground((state) => state.pane);
  const isPresenting = usePlayground((state) => state.isPresenting);
  return (
    <div className="app">
      {IS_EMBEDDED ? <EmbedBar /> : <Header />}
      <main className="workspace" data-pane={pane}>
        <NoticeBar />
        <Suspense>{isPresenting && <Presenter />}</Suspense>
        <Tabs />
        <div className="text-pane">
          {tab === 'console' ? (
            <Transcript />
          ) : (
            <Suspense fallback={<p className="placeholder">{t.script.loading}</p>}>
              <ScriptEditor />
            </Suspense>
          )}
        </div>
        <Prompt />
        <StagePanel />
        <SidePanel />
      </main>
      <footer className="footer">
        <Timeline />
        <Clock />
      </footer>
    </div>
  );
}
