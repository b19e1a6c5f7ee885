import Markdown from 'markdown-to-jsx';
import type { ReactNode } from 'react';
import { withoutSources } from '../../classroom/claims.ts';
import { inLanguage, type Words } from '../../classroom/format.ts';
import { useLanguage } from '../text/bilingual.ts';

function SafeLink({ href, children }: { href?: string; children?: ReactNode }) {
  if (!href || !/^https?:\/\//i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** The text may come from anyone's link, so it gets no HTML, no images and no link but to the web. */
const OPTIONS = {
  disableParsingRawHTML: true,
  forceBlock: true,
  overrides: { a: SafeLink, img: ({ alt }: { alt?: string }) => alt, input: () => undefined },
};

export function Prose({ words }: { words: Words }) {
  const text = withoutSources(inLanguage(words, useLanguage()));
  return (
    <div className="prose">
      <Markdown options={OPTIONS}>{text}</Markdown>
    </div>
  );
}
