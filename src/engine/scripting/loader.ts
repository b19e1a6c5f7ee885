/** Lua weighs as much as the rest of the engine, so it is fetched only when a script first needs it. */
import type { Interpreter } from './interpreter.ts';

let readWasm = (): Promise<Uint8Array> => Promise.reject(new Error('locateLua was not called'));
let loading: Promise<void> | undefined;
/** It keeps nothing from one script to the next, so every server can share it. */
let loaded: Interpreter | undefined;
/** A program may send EVAL, so it can't share a machine with the scripts. */
let forPrograms: Interpreter | undefined;

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Says where `wasmoon-lua5.1/dist/liblua5.1.wasm` is. Nothing is read until a script needs it. */
export function locateLua(location: string, read = download): void {
  readWasm = () => read(location);
}

async function load(): Promise<void> {
  try {
    const [module, wasm] = await Promise.all([import('./interpreter.ts'), readWasm()]);
    const compiled = await module.Interpreter.compile(wasm);
    forPrograms = await module.Interpreter.start(compiled);
    loaded = await module.Interpreter.start(compiled);
  } finally {
    loading = undefined;
  }
}

/** Undefined once Lua is ready. After a failure, the next call tries again. */
export const loadLua = (): Promise<void> | undefined => (loaded ? undefined : (loading ??= load()));

export function interpreter(): Interpreter {
  if (!loaded) throw new Error('A script ran before its command was prepared');
  return loaded;
}

export const programInterpreter = (): Interpreter => forPrograms!;
