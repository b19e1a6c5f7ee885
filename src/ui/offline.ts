/**
 * The service worker keeps one whole version of the site. A newer one waits until no other tab is
 * open, because an open tab may yet ask for a part of the version that it started with.
 */
const TAB_LOCK = 'keyglass.tab';

/** Both are missing on a plain-HTTP address, and a browser that blocks storage refuses them. */
const isPossible = (): boolean =>
  import.meta.env.PROD && 'serviceWorker' in navigator && 'locks' in navigator;

async function switchIfAlone(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting || (await navigator.locks.query()).held?.some(({ name }) => name === TAB_LOCK))
    return;
  const switched = new Promise((resolve) =>
    navigator.serviceWorker.addEventListener('controllerchange', resolve),
  );
  waiting.postMessage({ type: 'SKIP_WAITING' });
  await switched;
  location.reload();
}

/** Call at the start, while a reload costs the learner nothing. */
export function takeWaitingUpdate(): void {
  if (!isPossible()) return;
  switchIfAlone()
    .then(() => navigator.locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => {})))
    .catch(() => {});
}

export function keepForOffline(): void {
  if (isPossible()) navigator.serviceWorker.register('sw.js').catch(() => {});
}
