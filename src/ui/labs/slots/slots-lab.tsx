import { useState } from 'react';
import { fromText } from '../../../engine/bytes.ts';
import type { SlotsReport } from '../../../labs/slots/report.ts';
import { writeWord } from '../../../scenario/words.ts';
import { readable } from '../../format.ts';
import { run } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import '../lab.css';
import { NameSlider } from '../name-slider.tsx';
import type { LabProps } from '../registry.ts';
import { useLab } from '../use-lab.ts';
import { KeyRoutes } from './key-routes.tsx';
import { SlotMap } from './slot-map.tsx';
import './slots.css';
import { WORDS } from './words.ts';

const NODE_COUNTS = [1, 2, 3, 4, 5, 6, 8, 12, 16];
/** A tag is worth a remark once it holds this share of all keys. */
const CROWDED = 0.1;

function NameTrial() {
  const words = useWords(WORDS);
  const [name, setName] = useState('');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        run(`CLUSTER KEYSLOT ${writeWord(fromText(name))}`);
      }}
    >
      <label>
        {words.tryName}
        <input
          value={name}
          placeholder="cart:{42}"
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <button className="outlined">{words.hash}</button>
    </form>
  );
}

function Verdict({ report: { request, placements } }: { report: SlotsReport }) {
  const words = useWords(WORDS);
  if (!request || request.keys < 2) return undefined;
  const { line, keys, slots, isRefused } = request;
  const sharesNode =
    placements.length === keys && placements.every(({ node }) => node === placements[0].node);
  return (
    <p className="verdict" role="status" data-holds={!isRefused}>
      <b>
        {isRefused ? '✕' : '✓'} <code>{line}</code>
      </b>{' '}
      {isRefused ? words.refused(keys, slots) : words.together(keys, placements[0].slot)}{' '}
      {isRefused && (sharesNode ? words.sameNode : words.remedy)}
    </p>
  );
}

function Skew({ report: { crowd, nodes, keys } }: { report: SlotsReport }) {
  const words = useWords(WORDS);
  if (!crowd || crowd.keys < Math.max(keys * CROWDED, 10) || nodes.length === 1) return undefined;
  const { keys: held, keysWithoutTags } = nodes[crowd.node];
  return (
    <p className="verdict">
      <b>{words.crowd(crowd.keys, `{${readable(crowd.tag)}}`, crowd.slot)}</b>{' '}
      {words.skew(crowd.node, held / keys, keysWithoutTags / keys)}
    </p>
  );
}

export default function SlotsLab({ stage, width }: LabProps) {
  const words = useWords(WORDS);
  const { report, isStale } = useLab('slots', { key: stage.key });
  if (report === undefined) return undefined;
  if (report === null)
    return (
      <div className="lab lab-controls">
        <p>{words.noCluster}</p>
        <button className="primary" onClick={() => run('@cluster 3')}>
          {words.start}
        </button>
      </div>
    );
  return (
    <div className="lab slots" aria-busy={isStale}>
      <div className="lab-controls">
        <NameTrial />
        {report.isAdjustable && (
          <NameSlider
            label={words.nodes}
            name="nodes"
            value={report.nodes.length}
            choices={NODE_COUNTS}
          />
        )}
      </div>
      {report.placements.length > 0 && <KeyRoutes report={report} width={width} />}
      <Verdict report={report} />
      <Skew report={report} />
      <SlotMap report={report} width={width} />
    </div>
  );
}
