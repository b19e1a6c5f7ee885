const COMMANDS: Record<string, [summary: string, complexity?: string]> = {};

export const describeCommand = (name: string): [summary: string, complexity?: string] | undefined =>
  COMMANDS[name];
