/**
 * Lua counts its own instructions, but one of them can call a C function that runs for hours: a sort, or
 * a pattern that backtracks. So before the module is compiled, every loop in it is made to count its
 * turns down in an exported global, and to trap below zero.
 *
 * A module is a header and then sections, each an id, a size and a list of entries. Numbers take seven
 * bits a byte, lowest first. Only the instructions of WebAssembly 1.0 are known here.
 */
import { toArray } from '../../bytes.ts';

const TURNS_LEFT = 'turnsLeft';

const HEADER_SIZE = 8;
const SECTION = { globals: 6, exports: 7, code: 10 };
const [I32, MUTABLE, GLOBAL, NO_RESULT] = [0x7f, 1, 3, 0x40];
// oxfmt-ignore
const OP = {
  trap: 0x00, block: 0x02, loop: 0x03, if: 0x04, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e,
  call: 0x10, callIndirect: 0x11, localGet: 0x20, globalGet: 0x23, globalSet: 0x24, firstLoad: 0x28,
  lastStore: 0x3e, i32Const: 0x41, i64Const: 0x42, f32Const: 0x43, f64Const: 0x44, lessThan: 0x48, subtract: 0x6b,
};

function encode(number: number): number[] {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...encode(number >>> 7)];
}

const sized = (bytes: number[]): number[] => encode(bytes.length).concat(bytes);

class Cursor {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get hasMore(): boolean {
    return this.at < this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++];
  }

  number(): number {
    const byte = this.byte();
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.number();
  }

  take(length = this.bytes.length - this.at): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }

  skipOperands(op: number): void {
    if (op === OP.f32Const || op === OP.f64Const) this.at += op === OP.f32Const ? 4 : 8;
    const count = op === OP.brTable ? this.number() + 1 : numberCount(op);
    for (let index = 0; index < count; index++) this.number();
  }
}

function numberCount(op: number): number {
  if (op === OP.callIndirect || (op >= OP.firstLoad && op <= OP.lastStore)) return 2;
  const isControl = (op >= OP.block && op <= OP.if) || op === OP.br || op === OP.brIf;
  return Number(isControl || op === OP.call || (op >= OP.localGet && op <= OP.i64Const));
}

function meterFunction(body: Cursor, global: number): number[] {
  // oxfmt-ignore
  const countDown = [
    OP.globalGet, global, OP.i32Const, 1, OP.subtract, OP.globalSet, global,
    OP.globalGet, global, OP.i32Const, 0, OP.lessThan, OP.if, NO_RESULT, OP.trap, OP.end,
  ];
  // Each group of local variables is a count and a type.
  for (let numbers = 2 * body.number(); numbers > 0; numbers--) body.number();

  const metered: number[] = [];
  for (let copied = 0; body.hasMore;) {
    const op = body.byte();
    body.skipOperands(op);
    if (op !== OP.loop && body.hasMore) continue;
    while (copied < body.at) metered.push(body.bytes[copied++]);
    if (op === OP.loop) metered.push(...countDown);
  }
  return sized(metered);
}

/** The module must import no global, and have fewer than 128 of its own. */
export function meterLoops(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const module = new Cursor(wasm);
  let metered = [...module.take(HEADER_SIZE)];
  let global = 0;
  while (module.hasMore) {
    const id = module.byte();
    const section = new Cursor(module.take(module.number()));
    const count = section.number();
    const withEntry = (...entry: number[]) => [...encode(count + 1), ...section.take(), ...entry];

    let content: number[];
    if (id === SECTION.globals) {
      global = count;
      content = withEntry(I32, MUTABLE, OP.i32Const, 0, OP.end);
    } else if (id === SECTION.exports) {
      content = withEntry(...sized([...toArray(TURNS_LEFT)]), GLOBAL, global);
    } else if (id === SECTION.code) {
      const next = () => meterFunction(new Cursor(section.take(section.number())), global);
      content = encode(count).concat(...Array.from({ length: count }, next));
    } else {
      content = Array.from(section.bytes);
    }
    metered = metered.concat(id, sized(content));
  }
  return Uint8Array.from(metered);
}
