/**
 * A claim in a lesson's text is written `{{what it says|how to find out}}`. The reader sees the first
 * part. The second is a command whose reply must be that, or a figure of the step's cost.
 */
const CLAIM = /\{\{([^|]*?)\|(.*?)\}\}(?!\})/g;

export const claimsIn = (text: string): { said: string; source: string }[] =>
  Array.from(text.matchAll(CLAIM), ([, said, source]) => ({
    said: said.trim(),
    source: source.trim(),
  }));

export const withoutSources = (text: string): string =>
  text.replace(CLAIM, (_, said: string) => said.trim());
