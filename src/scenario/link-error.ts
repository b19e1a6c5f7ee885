export type LinkProblem = 'damaged' | 'newer' | 'too-large' | 'bad-escape' | 'not-here';

export class LinkError extends Error {
  constructor(readonly problem: LinkProblem) {
    super(`This link can't be opened: ${problem}`);
  }
}
