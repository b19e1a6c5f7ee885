/**
 * The service worker keeps one whole version of the site. A newer one waits until no other tab is
 * open, because an open tab may yet ask for a part of the version that it started with.
 */
const TAB_LOCK = 'keyglass.tab';
/** After a reload, the page before it lets go of the lock a moment late. */
const LETTING_GO_MS = 1500;
/** The page asks for nothing meanwhile, because each request keeps the old version at work. */
const SWITCHING_MS = 3000;

/** Both are missing on a plain-HTTP address, and a browser that blocks storage refuses them. */
const isPossible = (): boolean =>
  import.meta.env.PROD && 'serviceWorker' in navigator && 'locks' in navigator;

/** Every tab holds the lock in shared mode, so whoever gets it alone is the only one. */
async function switchIfAlone(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  await navigator.locks.request(TAB_LOCK, { signal: AbortSignal.timeout(LETTING_GO_MS) }, () => {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
    return new Promise((resolve) => setTimeout(resolve, SWITCHING_MS));
  });
}

/** Await it at the start, while a reload costs the learner nothing. */
export async function takeWaitingUpdate(): Promise<void> {
  if (!isPossible()) return;
  await switchIfAlone().catch(() => {});
  navigator.locks
    .request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});
}

export function keepForOffline(): void {
  if (isPossible()) navigator.serviceWorker.register('sw.js').catch(() => {});
}
