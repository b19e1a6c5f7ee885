import { countingCommands } from './counting.ts';
import { debugCommands } from './debug.ts';

export const hyperLogLogCommands = [...countingCommands, ...debugCommands];
