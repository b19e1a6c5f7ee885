/** A failure that the user can mend. Its message is printed alone, with no stack. */
export class CliError extends Error {}

export const unreadable =
  (path: string) =>
  ({ code, message }: NodeJS.ErrnoException): never => {
    throw new CliError(
      `${path}: ${code === 'ENOENT' ? 'there is no such file or folder' : message}`,
    );
  };
