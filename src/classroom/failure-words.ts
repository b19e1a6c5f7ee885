/** A failure in English, for the terminal and for English readers of the page. */
import { escapeBytes } from '../engine/protocol/quote.ts';
import { describeProblem } from '../scenario/problems.ts';
import type { Fault } from './grading.ts';

const FIGURES = {
  commands: (s: string) => `command${s}`,
  roundTrips: (s: string) => `round trip${s}`,
  bytes: (s: string) => `byte${s} on the wire`,
  work: (s: string) => `step${s} in the server`,
  memory: (s: string) => `byte${s} of memory`,
};

function describeDifference({
  check,
  subject,
  key,
  expected,
  found,
  counts,
}: Fault & { kind: 'differs' }): string {
  const name = key === undefined ? subject : escapeBytes(key, true);
  const places = {
    reply: 'The last reply',
    probe: `Afterwards, ${subject.replaceAll('\n', '; ')}`,
  };
  const where = check === 'reply' || check === 'probe' ? places[check] : `The key ${name}`;
  if (expected === undefined && found === undefined)
    return `${where}: it starts as expected, but differs further on (${counts.expected} items expected, ${counts.found} found).`;
  return `${where}: expected ${expected === undefined ? 'nothing more' : `“${expected}”`}, found ${found === undefined ? 'nothing' : `“${found}”`}.`;
}

export function describeFault(fault: Fault): string {
  switch (fault.kind) {
    case 'empty':
      return 'There is no answer.';
    case 'line':
      return `Line ${fault.line}: ${describeProblem(fault.problem)}`;
    case 'endless':
      return `Line ${fault.line} does far more work than any answer needs, and was stopped.`;
    case 'forbidden':
      return `${fault.name} may not be used here.`;
    case 'budget':
      return `Expected at most ${fault.limit} ${FIGURES[fault.figure](fault.limit === 1 ? '' : 's')}, found ${fault.found}.`;
    case 'race':
      return `With unlucky timing it goes wrong${fault.reason ? `: ${fault.reason}` : '.'}`;
    case 'differs':
      return describeDifference(fault);
  }
}
