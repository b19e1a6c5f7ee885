import type { Unacknowledged } from '../../../labs/race/unacknowledged.ts';
import { writeWord } from '../../../scenario/words.ts';
import { run } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import { brief } from '../../text/naming.ts';
import { WORDS } from './words.ts';

const RESCUER = 'rescuer';

/** The lines that the button writes. */
export const RESCUE = /^@client rescuer\nXCLAIM .*\n?/gm;

/** An entry that is still pending when the race is over, and a client to take it over. */
export function Rescue({ entry: { key, group, id, consumer } }: { entry: Unacknowledged }) {
  const words = useWords(WORDS);
  if (consumer === RESCUER)
    return <p className="rescue">{words.claimed(id, brief(key), RESCUER)}</p>;
  const claim = ['XCLAIM', key, group, RESCUER, '0', id].map((word) => writeWord(word)).join(' ');
  return (
    <p className="rescue">
      {words.pending(id, brief(key), brief(consumer))}
      <button className="outlined" onClick={() => run(`@client ${RESCUER}\n${claim}`)}>
        {words.claim}
      </button>
    </p>
  );
}
