/** A failure that the user can mend. Its message is printed alone, with no stack. */
export class CliError extends Error {}
