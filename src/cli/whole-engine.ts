/** Importing this gives the engine all its commands, and tells it where Node finds Lua for when a script needs it. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import '../engine/commands/later.ts';
import { locateLua } from '../engine/scripting/loader.ts';

locateLua('wasmoon-lua5.1/dist/liblua5.1.wasm', (name) =>
  readFile(createRequire(import.meta.url).resolve(name)),
);
