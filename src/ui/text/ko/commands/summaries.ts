import type { CommandName } from '../../../../engine/commands/table.ts';
import type { DirectiveName } from '../../../../scenario/directives.ts';
import { collections } from './collections.ts';
import { directives } from './directives.ts';
import { keys } from './keys.ts';
import { server } from './server.ts';
import { sortedSets } from './sorted-sets.ts';
import { streams } from './streams.ts';
import { strings } from './strings.ts';

type Name = Exclude<CommandName, `${string} HELP`> | DirectiveName;

const SUMMARIES: Record<Name, string> = {
  ...strings,
  ...collections,
  ...sortedSets,
  ...streams,
  ...keys,
  ...server,
  ...directives,
};

/** Undefined for the first word of a subcommand, which is no command by itself. */
export const summaryOf = (name: string): string | undefined =>
  name.endsWith(' HELP') ? '하위 명령을 나열합니다.' : SUMMARIES[name as Name];
