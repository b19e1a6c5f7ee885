import type { Bytes } from '../../src/engine/bytes.ts';
import { Journal } from '../../src/engine/runtime/journal.ts';
import { Random } from '../../src/engine/runtime/random.ts';

/** Seeded chance for the generators. */
export class Dice extends Random {
  constructor(seed: number) {
    super(new Journal(), 'parity');
    this.reseed(seed);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** One of the words of a text. */
  word(words: string): Bytes {
    return this.pick(words.split(' '));
  }

  /** The words of one of these lines, in which `a|b` is a choice. */
  line(lines: string[]): Bytes[] {
    return this.pick(lines)
      .split(' ')
      .map((choices) => this.pick(choices.split('|')));
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  bytes(length: number): Bytes {
    return Array.from({ length }, () => String.fromCharCode(this.below(256))).join('');
  }

  times<Item>(low: number, high: number, make: () => Item): Item[] {
    return Array.from({ length: this.between(low, high) }, make);
  }
}
