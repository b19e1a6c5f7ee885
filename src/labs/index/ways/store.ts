/** The server combines the indexes into temporary keys. Only sets and sorted sets of row keys can take part. */
import type { Bytes } from '../../../engine/bytes.ts';
import type { Plan } from '../plan.ts';

export interface StoreCommands {
  build: Bytes[][];
  read: Bytes[];
  temporaries: Bytes[];
}

interface Operand {
  key: Bytes;
  isSorted: boolean;
}

export function storeCommands(plan: Plan): StoreCommands {
  const build: Bytes[][] = [];

  function store(command: string, operands: Bytes[]): Operand {
    const key = `tmp:query:${build.length + 1}`;
    build.push([command, key, ...operands]);
    return { key, isSorted: !command.startsWith('S') };
  }

  /** The sorted-set commands take plain sets too. */
  function combine(operation: string, inputs: Operand[], ...options: Bytes[]): Operand {
    if (inputs.length === 1) return inputs[0];
    const keys = inputs.map(({ key }) => key);
    return inputs.some(({ isSorted }) => isSorted)
      ? store(`Z${operation}STORE`, [String(keys.length), ...keys, ...options])
      : store(`S${operation}STORE`, keys);
  }

  /** A range is cut last, from an intersection that keeps only its index's scores. */
  function intersect(parts: Plan[]): Operand {
    const range = parts.find((part) => part.kind === 'range');
    const others = parts.filter((part) => part !== range).map(compute);
    if (range?.kind !== 'range') return combine('INTER', others);
    const weights = ['WEIGHTS', '1', ...others.map(() => '0')];
    const { key } = combine('INTER', [{ key: range.key, isSorted: true }, ...others], ...weights);
    return compute({ ...range, key });
  }

  function compute(part: Plan): Operand {
    switch (part.kind) {
      case 'and':
        return combine('DIFF', [intersect(part.keep), ...part.drop.map(compute)]);
      case 'or':
        return combine('UNION', part.parts.map(compute));
      case 'range':
        return store('ZRANGESTORE', [part.key, ...part.operands, 'BYSCORE']);
      case 'geo':
        return store('GEOSEARCHSTORE', [part.key, ...part.operands]);
      default:
        return { key: part.key, isSorted: false };
    }
  }

  const { key, isSorted } = compute(plan);
  return {
    build,
    read: isSorted ? ['ZRANGE', key, '0', '-1'] : ['SMEMBERS', key],
    temporaries: build.map(([, temporary]) => temporary),
  };
}
