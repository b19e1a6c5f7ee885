/** The trimming options, which XADD and XTRIM share. */
import { fail } from '../../errors.ts';
import type { Settings } from '../../runtime/settings.ts';
import type { Trim } from '../../values/stream-trim.ts';
import type { DeletePolicy } from '../../values/stream.ts';
import { integer, keywordOf, type Options } from '../arguments.ts';
import { exactId } from './ids.ts';

export const POLICY_SYNTAX = '[KEEPREF | DELREF | ACKED]';
export const TRIM_SYNTAX = '<MAXLEN | MINID> [= | ~] threshold [LIMIT count]';

/** Unless told otherwise, an approximate trim does at most this many nodes' worth of work. */
const DEFAULT_LIMIT = { nodes: 100, unbounded: 10_000, most: 1_000_000 };

export const isPolicy = (word: string): word is DeletePolicy =>
  word === 'keepref' || word === 'delref' || word === 'acked';

export const misuse = (why: string): never => fail(`ERR syntax error, ${why}`);

function notNegative(name: string, count: number): number {
  return count >= 0 ? count : fail(`ERR The ${name} argument must be >= 0.`);
}

export class TrimOptions {
  private goal: Trim['goal'] | undefined;
  private isApproximate = false;
  private limit: number | undefined;
  private policy: DeletePolicy | undefined;

  /** Tells whether the keyword is one of these options, and if so takes its arguments. */
  accept(keyword: string, options: Options): boolean {
    if (isPolicy(keyword) && !this.policy) this.policy = keyword;
    else if (options.remaining === 0) return false;
    else if (keyword === 'limit') this.limit = notNegative('LIMIT', integer(options.next()));
    else if (keyword === 'maxlen' || keyword === 'minid') this.readGoal(keyword, options);
    else return false;
    return true;
  }

  /** Undefined if no trimming was asked for. */
  finish(settings: Settings, isRequired = false): Trim | undefined {
    const { goal, isApproximate, limit, policy = 'keepref' } = this;
    if (limit && !goal) misuse('LIMIT cannot be used without specifying a trimming strategy');
    if (isRequired && !goal) misuse('XTRIM must be called with a trimming strategy');
    if (limit !== undefined && !isApproximate)
      misuse('LIMIT cannot be used without the special ~ option');

    const { nodes, unbounded, most } = DEFAULT_LIMIT;
    const usual = Math.min(nodes * settings['stream-node-max-entries'] || unbounded, most);
    const chosen = limit ?? (isApproximate ? usual : 0);
    return goal && { goal, isApproximate, limit: chosen || Infinity, policy };
  }

  private readGoal(keyword: 'maxlen' | 'minid', options: Options): void {
    if (this.goal) misuse('MAXLEN and MINID options at the same time are not compatible');
    this.isApproximate = false;
    let threshold = options.next();
    if (options.remaining > 0 && /^[~=]$/.test(keywordOf(threshold))) {
      this.isApproximate = threshold[0] === '~';
      threshold = options.next();
    }
    this.goal =
      keyword === 'minid'
        ? { minId: exactId(threshold) }
        : { maxLength: notNegative('MAXLEN', integer(threshold)) };
  }
}
