/** Files that the learner saves and opens. */

export function download(content: Blob | string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Any text as a part of a file's name. */
export const slug = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60);
