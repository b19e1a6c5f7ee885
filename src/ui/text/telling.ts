/** What the step sentences of every language have in common. */
import type { Told, ToldOf } from '../../engine/inspect/narration.ts';
import type { Entry } from '../../engine/inspect/skiplist-reading.ts';
import { score } from '../format.ts';
import { brief, quoted } from './naming.ts';

/** The steps whose sentences are loaded with their picture, which exports them as `sentences`. */
type ToldByPicture = `${'evict' | 'hll' | 'stream'}.${string}`;

export type Sentences<Kinds extends Told['kind'] = Exclude<Told['kind'], ToldByPicture>> = {
  [Kind in Kinds]: (told: ToldOf<Kind>) => string;
};
export type SomeSentences = Partial<Sentences<Told['kind']>>;

export const tellWith = (sentences: SomeSentences, told: Told): string | undefined =>
  (sentences[told.kind] as ((told: Told) => string) | undefined)?.(told);

/** The comparison that a search makes: by score, and by member where the scores tie. */
export function comparison(next: Entry, target: Entry, onTie: string): string {
  const name = brief(next.member);
  if (next.score !== target.score)
    return `${name}: ${score(next.score)} ${next.score < target.score ? '<' : '>'} ${score(target.score)}`;
  return `${name}: ${onTie} ${quoted(next.member)} ${next.member < target.member ? '<' : '>'} ${quoted(target.member)}`;
}
