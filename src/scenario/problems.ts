/** Why a line can't be run. A problem is data, so that the page can say it in its reader's language. */

export const PROBLEMS = {
  unclosedQuote: () => 'Invalid argument(s): a quote is not closed',
  textAfterQuote: () => 'Invalid argument(s): a closing quote must be followed by a space',
  unclosedBody: (marker: string) => `<<${marker} needs a line that holds only ${marker} to end it`,
  badRepeat: () => 'Invalid redis-cli repeat command option value',
  tooManyCommands: (limit: string) => `A scenario may run ${limit} commands at most`,
  unknownDirective: (name: string) => `Unknown directive ${name}`,
  nodeCount: (most: string) => `A cluster has 1 to ${most} nodes`,
  otherDatabases: () =>
    'A cluster has only database 0, but another holds keys or is selected. Put @cluster first',
  badOperands: (usage: string, example: string) => `Expected "${usage}", as in: ${example}`,
  noOperands: (name: string) => `Expected "${name}" alone`,
  unknownView: (view: string, views: string) =>
    `There is no view "${view}". The views are ${views}`,
  clockBackwards: () => 'The clock can’t go back once a command has run',
  endOfTime: () => 'The clock can’t pass the year 9999',
  pipelineOpen: () => 'A pipeline is already open',
  noPipeline: () => '@end has no @pipeline before it',
  letInPipeline: () => '@let can’t be used in a pipeline, whose replies only come at its end',
  letInTransaction: () => '@let can’t be used inside MULTI, whose replies only come at EXEC',
  letOfError: (error: string) => `@let can’t bind an error: ${error}`,
  noProgram: (client: string) =>
    `Client ${client} has no program. Give it one with @program ${client} <<LUA`,
  programBusy: (client: string) =>
    `Client ${client} is still in a program, or blocked. End that with @finish or @crash`,
  programFailed: (client: string, cause: string) =>
    `The program of client ${client} failed: ${cause}`,
  raggedRow: (row: string, cells: string, columns: string) =>
    `Row ${row} of the table has ${cells} cells, but the header names ${columns}`,
  notLoaded: (cause: string) => `A part of the engine could not be loaded: ${cause}`,
  letOfArray: () => '@let can’t bind an array. To go through one, use a @program',
};

type Wording = typeof PROBLEMS;

/** A name from the table, and then the details that its sentence takes. */
export type Problem = {
  [Name in keyof Wording]: [Name, ...Parameters<Wording[Name]>];
}[keyof Wording];

export function describeProblem([name, ...details]: Problem, wording = PROBLEMS): string {
  return (wording[name] as (...details: string[]) => string)(...details);
}
