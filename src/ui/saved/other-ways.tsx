import { useState } from 'react';
import { askClassroom } from '../../worker/classroom-connect.ts';
import { download } from '../files.ts';
import { CopyField } from '../shell/copy-field.tsx';
import { downloadScenario } from '../state/actions.ts';
import { getState, setState } from '../state/store.ts';
import { useWords } from '../text/bilingual.ts';
import './saved.css';
import { WORDS } from './words.ts';

/** Besides a link: an embedded page, a scenario file, or commands for real Redis. */
export default function OtherWays({ link }: { link?: string }) {
  const words = useWords(WORDS);
  const [hasSavedPlain, setHasSavedPlain] = useState(false);

  async function savePlain() {
    const commands = await askClassroom((classroom) => classroom.plainCommands(getState().text));
    download(commands, 'commands.txt');
    setHasSavedPlain(true);
  }

  const source = link?.replace('#', '?embed#').replaceAll('&', '&amp;');
  return (
    <>
      {source && (
        <>
          <p className="aside">{words.embedHelp}</p>
          <CopyField
            label={words.embed}
            value={`<iframe src="${source}" title="Keyglass" width="100%" height="620" style="border:0" loading="lazy"></iframe>`}
          />
        </>
      )}
      <div className="saved-actions">
        <button className="outlined" onClick={downloadScenario}>
          {words.scenarioFile}
        </button>
        <button
          className="outlined"
          onClick={() =>
            void savePlain().catch(({ message }: Error) =>
              setState({ notice: { kind: 'fault', message } }),
            )
          }
        >
          {words.plainFile}
        </button>
      </div>
      {hasSavedPlain && (
        <p className="aside" role="status">
          {`${words.plainHelp}\n${words.plainLeavesOut}`}
        </p>
      )}
    </>
  );
}
