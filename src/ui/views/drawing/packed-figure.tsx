import { useState } from 'react';
import type { Gauge } from '../../../engine/inspect/gauges.ts';
import { flow, type Run } from './byte-flow.ts';
import { ByteRuns } from './byte-runs.tsx';
import { Decoder, layOutReadings, type Reading } from './decoder.tsx';
import { Figure } from './figure.tsx';
import { Gauges, GAUGES_HEIGHT } from './gauges.tsx';
import { At } from './shapes.tsx';

export interface DecodedRun extends Run {
  readings?: Reading[];
}

interface Props {
  name: string;
  caption: string;
  width: number;
  gauges: Gauge[];
  runs: DecodedRun[];
  /** The offset of the run to decode until the learner points at another. */
  latest: number | undefined;
}

/** A listpack or an intset: its limits, its bytes, and one run of them decoded. */
export function PackedFigure({ name, caption, width, gauges, runs, latest }: Props) {
  const [pointed, setPointed] = useState<{ id: string; since: number | undefined }>();
  const decodable = runs.filter((run) => run.readings);
  const chosen =
    decodable.find((run) => run.id === pointed?.id && pointed.since === latest) ??
    decodable.find((run) => run.offset === latest) ??
    decodable.at(2) ??
    decodable[0];

  const { placed, height } = flow(runs, width - 4);
  const decoder = layOutReadings(chosen.readings!, width);
  const decoderTop = GAUGES_HEIGHT + height + 2;
  return (
    <Figure name={name} caption={caption} width={width} height={decoderTop + decoder.height}>
      <Gauges gauges={gauges} width={width} />
      <At y={GAUGES_HEIGHT}>
        <ByteRuns
          placed={placed}
          chosen={chosen.id}
          onChoose={(id) => setPointed({ id, since: latest })}
        />
      </At>
      <At y={decoderTop}>
        <Decoder {...decoder} />
      </At>
    </Figure>
  );
}
