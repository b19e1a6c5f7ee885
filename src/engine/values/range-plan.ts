import type { Bytes } from '../bytes.ts';
import type { PlanTerms, Seek } from '../runtime/steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import { type Operand, startPlan } from './algebra.ts';
import { SortedIndex } from './sorted-index.ts';
import type { Watcher } from './sorted-store.ts';

/** Reports one walk over a sorted set as a plan. */
export class RangePlan implements Watcher {
  private hopsBefore: number;

  constructor(
    private readonly tracer: Tracer,
    private readonly input: Operand,
    terms: PlanTerms,
  ) {
    startPlan(input.runtime, 'range', [input], terms);
    this.hopsBefore = this.hopsSoFar();
  }

  sought(way: Seek, passed: number): void {
    const hops = this.hopsSoFar() - this.hopsBefore;
    this.hopsBefore += hops;
    this.tracer.remark(this.input, { kind: 'plan.seek', way, passed, hops });
  }

  passed(why: 'before' | 'skip' | 'beyond', member: Bytes, score: number): void {
    this.tracer.remark(this.input, { kind: `plan.${why}`, member, score });
  }

  took(member: Bytes, score: number): void {
    this.tracer.remark(this.input, { kind: 'plan.take', member, score });
  }

  private hopsSoFar(): number {
    const store = this.input.value?.store;
    return store instanceof SortedIndex ? this.tracer.count(store.skiplist, 'skiplist.hop') : 0;
  }
}
