import { expose } from 'comlink';
import luaUrl from 'wasmoon-lua5.1/dist/liblua5.1.wasm?url';
import { locateLua } from '../engine/scripting/loader.ts';
import { listenToPulse, restartCount } from '../scenario/pulse.ts';
import type { Activity, Report } from './activity.ts';
import { Session } from './session.ts';

/** How long the engine may run before it lets waiting messages in. */
const SLICE_MS = 8;

const channel = new MessageChannel();
let sliceEnd = 0;

/** A message to ourselves queues behind the page's. A timer would do too, but is held to 4 ms. */
function breathe(): Promise<void> | undefined {
  if (performance.now() < sliceEnd) return undefined;
  return new Promise((resolve) => {
    channel.port1.onmessage = () => {
      sliceEnd = performance.now() + SLICE_MS;
      resolve();
    };
    channel.port2.postMessage(undefined);
  });
}

locateLua(luaUrl);
const report = (news: Report): void => postMessage(news);

function announce(activity: Activity): void {
  restartCount();
  report({ activity });
}

listenToPulse((commands) => report({ commands }));
expose(new Session(breathe, announce));
