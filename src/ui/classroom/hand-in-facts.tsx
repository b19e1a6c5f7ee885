import { Fragment } from 'react';
import type { HandIn } from '../../classroom/sheet.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { WORDS } from './words.ts';

/** Text in which a long path breaks between its parts. */
export const WithPaths = ({ text }: { text: string }) =>
  text.split(/(?<=[/_])/).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {part}
    </Fragment>
  ));

export function MadeAt({ handIn }: { handIn?: HandIn }) {
  const words = useWords(WORDS);
  const language = useLanguage();
  if (!handIn?.madeAt) return undefined;
  const time = new Date(handIn.madeAt).toLocaleString(language, {
    dateStyle: 'medium',
    timeStyle: 'medium',
  });
  return <span className="aside"> {words.madeAt(time)}</span>;
}
