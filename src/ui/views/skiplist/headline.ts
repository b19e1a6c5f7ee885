import type { SkipListPicture } from '../../../engine/inspect/skiplist.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import type { Stage } from '../../../worker/stage.ts';
import { count } from '../../format.ts';
import type { Text } from '../../text/text.ts';

const MOST_TERMS = 12;

/** The spans as a sum. A long route's are added up level by level first. */
function sumOf(
  hops: { level: number; span: number }[],
  isFolded: boolean,
): { sum: string; total: number } {
  const terms: number[] = [];
  hops.forEach(({ level, span }, index) => {
    if ((isFolded || hops.length > MOST_TERMS) && level === hops[index - 1]?.level)
      terms[terms.length - 1] += span;
    else terms.push(span);
  });
  const total = terms.reduce((sum, term) => sum + term, 0);
  return {
    total,
    sum: terms.length > 1 ? `${terms.map(count).join(' + ')} = ${count(total)}` : count(total),
  };
}

/** What the command did, and then how the spans on its route give a rank. */
export function headlineOf(
  picture: SkipListPicture,
  { story, conversion: isPromoted }: Stage,
  t: Text,
): [string, string] {
  const { route, incoming, removed, walked, length, levels } = picture;
  // Looking a member up is no news beside a promotion.
  const outcome = isPromoted && picture.outcome?.event === 'found' ? undefined : picture.outcome;
  const words = t.skiplist;
  const isStepping = story?.at !== undefined;
  const { sum, total } = sumOf(
    route?.hops ?? [],
    picture.towers.some(isFold) && length > MOST_TERMS,
  );

  let event = words.atRest(length, levels);
  if (incoming) event = words.incoming(incoming);
  else if (removed.length > 0 && (!outcome || outcome.event === 'found'))
    event = words.removed(removed.at(-1)!);
  else if (walked > 0 && !outcome) event = words.walked(walked);
  else if (outcome) event = words.outcomes[outcome.event](outcome);

  if (!route) return [event, outcome?.event === 'found' && !isStepping ? words.byDict : ''];
  if (isStepping) return [event, words.soFar(sum)];
  if (route.goal === 'climb') return [event, words.climbed(sum, length, total)];
  return [event, words.searched[route.goal](sum, total)];
}
