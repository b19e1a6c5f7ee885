/**
 * Signs of life. A thread that is busy can't answer, so it says now and then that it is getting on.
 * Work that is merely slow keeps doing so, and work that is stuck falls silent.
 */

const BEAT_MS = 100;
/** A thread that has been silent for this long is taken to be stuck. */
export const LONGEST_SILENCE_MS = 15_000;

let listener: ((commands: number) => void) | undefined;
let commandsSent = 0;
let nextBeat = 0;

/** Called often by whatever runs commands. It never affects what they do. */
export function pulse(commands = 0): void {
  if (!listener) return;
  commandsSent += commands;
  const now = Date.now();
  if (now < nextBeat && now >= nextBeat - BEAT_MS) return;
  nextBeat = now + BEAT_MS;
  listener(commandsSent);
}

export function restartCount(): void {
  commandsSent = 0;
}

/** The listener is told how many commands were sent since the count was restarted. */
export function listenToPulse(listen: (commands: number) => void): void {
  listener = listen;
  // A thread that only waits, as for a download, is alive too.
  setInterval(pulse, LONGEST_SILENCE_MS / 10);
}
