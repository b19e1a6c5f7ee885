import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './theme.css';
import './controls.css';
import { App } from './shell/app.tsx';
import { keepWork } from './state/keep-work.ts';
import { followLinks } from './state/links.ts';
import { applyPreferences } from './state/preferences.ts';
import { followEngine } from './state/sync.ts';

keepWork();
await Promise.all([applyPreferences(), followLinks()]);
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// The typefaces weigh half as much as all the rest, so they wait for the first picture.
void followEngine().then(() => import('./fonts.ts'));
