/**
 * Lua's C code, running as WebAssembly.
 *
 * It reaches only what it is given here, and that is no file, clock or process. All of its state is
 * in one block of memory. A copy of that block, an `Image`, is put back before each script, so no
 * script can tell what ran before it, and a script can be abandoned at any point.
 */
import { type Bytes, fromArray } from '../../bytes.ts';
import type { CApi } from './c-api.ts';
import { COSTS, LOOP_TURNS, MEMORY_CAP, outOfInstructions, outOfMemory } from './limits.ts';

export type Image = { start: number; bytes: Uint8Array }[];

const PAGE_SIZE = 64 * 1024;
const SCRATCH_SIZE = 256;
/** Several times what the libraries and a short script, compiled, take up. */
const SET_UP_SIZE = 8 * PAGE_SIZE;
const MARKER_SIZE = 16;
/** C's `longjmp`, which is how Lua raises an error, unwinds as this exception. */
const LONG_JUMP = Symbol('longjmp');

/** A module whose only content is to export the one function that it imports. */
function adapter(parameterCount: number, resultCount: number): WebAssembly.Module {
  const integers = (count: number) => [count, ...new Array<number>(count).fill(0x7f)];
  const section = (id: number, ...entry: number[]) => [id, entry.length + 1, 1, ...entry];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const name = [1, 'f'.charCodeAt(0)];
  const type = section(1, 0x60, ...integers(parameterCount), ...integers(resultCount));
  const imported = section(2, ...name, ...name, 0, 0);
  const exported = section(7, ...name, 0, 0);
  return new WebAssembly.Module(Uint8Array.from([header, type, imported, exported].flat()));
}

const ADAPTERS = { function: adapter(1, 1), hook: adapter(2, 0) };

export class Machine {
  api!: CApi;
  /** Room for a short string, or for something that C hands back. */
  scratch = 0;
  instructionsLeft = Infinity;
  /** Both are replaced whenever the memory grows. */
  private heap = new Uint8Array();
  private words = new Uint32Array();
  private readonly functions: ((...args: number[]) => number)[] = [];

  /** `module` must have been through `meterLoops`. */
  static async start(module: WebAssembly.Module): Promise<Machine> {
    const machine = new Machine();
    const granted: Record<string, unknown> = machine.services();
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      const refuse = () => {
        throw new Error(`Lua may not use ${name}`);
      };
      (imports[from] ??= {})[name] = (granted[name] ?? refuse) as () => void;
    }

    const api = (await WebAssembly.instantiate(module, imports)).exports as unknown as CApi;
    machine.api = api;
    machine.viewMemory();
    machine.refillTurns();
    api.emscripten_stack_init();
    api.__wasm_call_ctors();
    machine.scratch = api.malloc(SCRATCH_SIZE);
    return machine;
  }

  spend(instructions: number): void {
    if ((this.instructionsLeft -= instructions) < 0) throw outOfInstructions();
  }

  refillTurns(): void {
    this.api.turnsLeft.value = LOOP_TURNS;
  }

  /** Gives a function of ours an address, by which C can call it. */
  addressOf(kind: keyof typeof ADAPTERS, body: (state: number) => number | void): number {
    const { exports } = new WebAssembly.Instance(ADAPTERS[kind], { f: { f: body } });
    return this.api.__indirect_function_table.grow(1, exports.f);
  }

  functionAt(address: number): (...args: number[]) => number {
    return (this.functions[address] ??= this.api.__indirect_function_table.get(address));
  }

  wordAt(address: number): number {
    return this.words[address >> 2];
  }

  /** With no length, it reads up to a NUL. */
  read(address: number, length = this.heap.indexOf(0, address) - address): Bytes {
    this.spend(length * COSTS.byteExchanged);
    return fromArray(this.heap, address, address + length);
  }

  /** Copies bytes in, with a NUL after them. Call `release` once C has read them. */
  lend(bytes: Bytes): number {
    const { length } = bytes;
    this.spend(length * COSTS.byteExchanged);
    const address = length < SCRATCH_SIZE ? this.scratch : this.api.malloc(length + 1);
    const { heap } = this;
    for (let index = 0; index < length; index++) heap[address + index] = bytes.charCodeAt(index);
    heap[address + length] = 0;
    return address;
  }

  release(address: number): void {
    if (address !== this.scratch) this.api.free(address);
  }

  /**
   * Memory holds static data, then C's stack, which is empty between calls, then the heap. Call
   * while all beyond the heap's last marker is zero: before any script has run, or after `wipe`.
   */
  capture(): Image {
    const heapStart = this.api.emscripten_stack_get_base();
    let lastWord = (heapStart + SET_UP_SIZE) >> 2;
    while (this.words[lastWord] === 0) lastWord -= 1;
    const part = (start: number, end: number) => ({ start, bytes: this.heap.slice(start, end) });
    const heapEnd = 4 * lastWord + MARKER_SIZE;
    return [part(0, this.api.emscripten_stack_get_end()), part(heapStart, heapEnd)];
  }

  /** Clears what earlier scripts left in the part of the heap that `capture` looks at. */
  wipe(): void {
    const heapStart = this.api.emscripten_stack_get_base();
    this.heap.fill(0, heapStart, heapStart + SET_UP_SIZE + MARKER_SIZE);
  }

  restore(image: Image): void {
    this.refillTurns();
    for (const { start, bytes } of image) this.heap.set(bytes, start);
    this.api.stackRestore(this.api.emscripten_stack_get_base());
  }

  private viewMemory(): void {
    this.heap = new Uint8Array(this.api.memory.buffer);
    this.words = new Uint32Array(this.api.memory.buffer);
  }

  /** All that the C code may ask of the outside, by the names that its compiler gave them. */
  private services() {
    return {
      invoke_vii: (address: number, first: number, second: number) => {
        const stack = this.api.stackSave();
        try {
          this.functionAt(address)(first, second);
        } catch (thrown) {
          if (thrown !== LONG_JUMP) throw thrown;
          this.api.stackRestore(stack);
          this.api.setThrew(1, 0);
        }
      },
      _emscripten_throw_longjmp: () => {
        this.spend(COSTS.error);
        throw LONG_JUMP;
      },
      emscripten_memcpy_js: (target: number, source: number, length: number) => {
        this.spend(length * COSTS.byteCopied);
        this.heap.copyWithin(target, source, source + length);
      },
      emscripten_resize_heap: (wanted: number) => {
        if (wanted >>> 0 > MEMORY_CAP) throw outOfMemory();
        const size = Math.min(Math.max(wanted, 2 * this.heap.length), MEMORY_CAP);
        this.api.memory.grow(Math.ceil((size - this.heap.length) / PAGE_SIZE));
        this.viewMemory();
        return 1;
      },
      // There are no environment variables, and memory starts as zeros, which says just that.
      environ_sizes_get: () => 0,
      environ_get: () => 0,
    };
  }
}
