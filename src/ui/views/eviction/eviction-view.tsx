import { POOL_SIZE } from '../../../engine/eviction/pool.ts';
import type { EvictionPicture } from '../../../engine/inspect/eviction.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure } from '../drawing/figure.tsx';
import { clamp, heightOf } from '../drawing/measure.ts';
import { At, Paragraph } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { Candidates, candidatesHeight } from './candidates.tsx';
import './eviction.css';
import { isTied, LineUp, TIED_HEIGHT } from './line-up.tsx';
import { MEMORY_HEIGHT, MemoryBar } from './memory-bar.tsx';
import { poolNote } from './pool-note.ts';
import { MEASURES } from './sentences.ts';
import { WORDS } from './words.ts';

export { sentences } from './sentences.ts';

const SAMPLE_SLOTS = 8;
const GAP = 12;
/** Kept for the note under the pool, so that the chart holds still as the note comes and goes. */
const NOTE_ROOM = 32;

function headlineOf(picture: EvictionPicture, words: typeof WORDS.en): string {
  const { isRefused, victim, passedOver, wasMisjudged, evicted, memory } = picture;
  if (isRefused) return words.refused;
  if (victim) {
    const choice = words.victim(victim.key, evicted.now - 1);
    if (wasMisjudged && passedOver) return `${choice}. ${words.misjudged}`;
    return passedOver === undefined || victim.rule === 'random'
      ? choice
      : `${choice}. ${words.passedOver(passedOver, victim.rule)}`;
  }
  if (memory.used > memory.limit) return words.over(memory.used - memory.limit);
  return evicted.now > 0 ? words.many(evicted.now) : words.within(memory.limit - memory.used);
}

function sampleTitle({ sample, samplesTaken }: EvictionPicture, words: typeof WORDS.en): string {
  if (sample.length > 0 || samplesTaken === undefined) return words.sample;
  return samplesTaken > 0 ? words.unlisted(samplesTaken) : words.noSample;
}

export default function EvictionView({ picture, width, height }: ViewProps<'eviction'>) {
  const words = useWords(WORDS);
  const measures = useWords(MEASURES);
  const { policy, rule, sample, pool } = picture;
  const headline = `${policy} · ${headlineOf(picture, words)}`;
  const hasPool = rule !== undefined && rule !== 'random';

  const memoryTop = heightOf(headline, 'headline', width) + 8;
  const lineUpTop = memoryTop + MEMORY_HEIGHT;
  const isUnlisted = sample.length === 0 && !!picture.samplesTaken;
  const sampleSlots = isUnlisted ? 0 : SAMPLE_SLOTS;
  const sampleHeight = candidatesHeight(sampleSlots, width);
  const below = hasPool ? GAP + sampleHeight + candidatesHeight(POOL_SIZE, width) : 0;
  const note = hasPool ? poolNote(picture, words, measures) : '';
  const lineUpHeight = isTied(picture)
    ? TIED_HEIGHT
    : clamp(height - lineUpTop - below - NOTE_ROOM, 130, 240);
  const noteTop = lineUpTop + lineUpHeight + below;
  const sampleTop = lineUpTop + lineUpHeight + GAP;

  return (
    <Figure
      name={words.name}
      caption={hasPool ? words.caption : words.plainCaption}
      width={width}
      height={noteTop + (note ? heightOf(note, 'note', width) : 0)}
    >
      <Paragraph y={15} face="headline" room={width}>
        {headline}
      </Paragraph>
      <At y={memoryTop}>
        <MemoryBar picture={picture} width={width} />
      </At>
      <At y={lineUpTop}>
        <LineUp picture={picture} width={width} height={lineUpHeight} />
      </At>
      {hasPool && (
        <At y={sampleTop}>
          <Candidates
            title={sampleTitle(picture, words)}
            candidates={sample}
            rule={rule}
            slots={sampleSlots}
            showsEmpty={sample.length === 0}
            width={width}
          />
          <At y={sampleHeight}>
            <Candidates
              title={words.pool}
              candidates={pool}
              rule={rule}
              slots={POOL_SIZE}
              showsEmpty
              width={width}
            />
          </At>
        </At>
      )}
      {note && (
        <Paragraph y={noteTop + 6} face="note" room={width}>
          {note}
        </Paragraph>
      )}
    </Figure>
  );
}
