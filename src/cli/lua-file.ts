/** Importing this tells the engine where Node finds Lua. Nothing is read until a script needs it. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { locateLua } from '../engine/scripting/loader.ts';

locateLua('wasmoon-lua5.1/dist/liblua5.1.wasm', (name) =>
  readFile(createRequire(import.meta.url).resolve(name)),
);
