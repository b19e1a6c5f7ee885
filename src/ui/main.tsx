import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './theme.css';
import './controls.css';
import { keepForOffline, takeWaitingUpdate } from './offline.ts';
import { App } from './shell/app.tsx';
import { IS_EMBEDDED } from './state/embedding.ts';
import { keepWork } from './state/keep-work.ts';
import { followLinks } from './state/links.ts';
import { acceptDroppedFiles, loadCleaner } from './state/pasting.ts';
import { applyPreferences } from './state/preferences.ts';
import { followEngine } from './state/sync.ts';

async function start(): Promise<void> {
  await takeWaitingUpdate();
  await Promise.all([applyPreferences(), IS_EMBEDDED || keepWork()]);
  await followLinks();
  acceptDroppedFiles();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );

  await followEngine();
  // The typefaces weigh half as much as all the rest, so they wait for the first picture.
  await Promise.allSettled([import('./fonts.ts'), loadCleaner()]);
  if (!IS_EMBEDDED) keepForOffline();
}

// No top-level await: the parts that `start` loads import this file's bundle, and would wait for it.
void start();
