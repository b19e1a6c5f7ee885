import type { HyperLogLogPicture, Journey, Register } from '../../../engine/inspect/hyperloglog.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { REGISTER_COUNT } from '../../../engine/structures/hyperloglog-layout.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure } from '../drawing/figure.tsx';
import { heightOf } from '../drawing/measure.ts';
import { At, Paragraph } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { HASH_HEIGHT, HashRow } from './hash-row.tsx';
import './hyperloglog.css';
import { Reckoning, reckoningHeight } from './reckoning.tsx';
import { Registers, REGISTERS_HEIGHT } from './registers.tsx';
import { Opcodes, Packed, STORAGE_HEIGHT } from './storage.tsx';
import { WORDS } from './words.ts';

export { sentences } from './sentences.ts';

const hasArrived = (journey: Journey): journey is Required<Journey> => journey.held !== undefined;

function headlineOf(picture: HyperLogLogPicture, words: typeof WORDS.en): string {
  const { isCorrupt, source, journey, isCounted, estimate, histogram, united } = picture;
  if (isCorrupt) return words.corrupt;
  if (source !== undefined) return words.reading(source);
  if (journey && !hasArrived(journey)) return words.following(journey.element);
  if (journey) return journey.isSought ? words.sought(journey) : words.arrived(journey);
  if (united !== undefined) return words.united(united, estimate);
  return isCounted ? words.counted(estimate) : words.atRest(REGISTER_COUNT - histogram[0]);
}

export default function HyperLogLogView({ picture, width, height }: ViewProps<'hyperloglog'>) {
  const words = useWords(WORDS);
  const { hasJourney, journey, skyline, opcodes, packed } = picture;
  const registers = picture.registers.filter((slot): slot is Register => !isFold(slot));
  const headline = headlineOf(picture, words);

  const hashTop = heightOf(headline, 'headline', width) + 8;
  const registersTop = hashTop + (hasJourney ? HASH_HEIGHT : 0);
  const storageTop = registersTop + REGISTERS_HEIGHT;
  const reckoningTop = storageTop + STORAGE_HEIGHT;
  const reckoning = reckoningHeight(width, height - reckoningTop);

  return (
    <Figure
      name={words.name}
      caption={words.caption}
      width={width}
      height={reckoningTop + reckoning}
    >
      <Paragraph y={15} face="headline" room={width}>
        {headline}
      </Paragraph>
      {hasJourney && (
        <At y={hashTop}>
          <HashRow journey={journey} width={width} />
        </At>
      )}
      <At y={registersTop}>
        <Registers
          isOneOfUnion={picture.united !== undefined}
          skyline={skyline}
          registers={registers}
          width={width}
        />
      </At>
      <At y={storageTop}>
        {opcodes && <Opcodes opcodes={opcodes} registers={registers} width={width} />}
        {packed && <Packed packed={packed} registers={registers} width={width} />}
      </At>
      <At y={reckoningTop}>
        <Reckoning picture={picture} width={width} height={reckoning} />
      </At>
    </Figure>
  );
}
