import { Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { FileButton } from '../shell/file-button.tsx';
import { IconButton } from '../shell/icon-button.tsx';
import { openSaved, openText } from '../state/actions.ts';
import { whenSaved } from '../state/keep-work.ts';
import { deleteSaved, listSaved, rename, restoreSaved, type Saved } from '../state/library.ts';
import { openFile } from '../state/pasting.ts';
import { getState } from '../state/store.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { useText } from '../text/text.ts';
import './saved.css';
import { WORDS } from './words.ts';

function Row({
  saved,
  onOpen,
  onDelete,
}: {
  saved: Saved;
  onOpen: () => void;
  onDelete: () => void;
}) {
  const words = useWords(WORDS);
  const language = useLanguage();
  const lines = saved.text.trim().split('\n');
  const when = new Date(saved.savedAt).toLocaleString(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li aria-current={saved.id === getState().work.id}>
      <input
        aria-label={words.name}
        placeholder={words.unnamed}
        maxLength={80}
        defaultValue={saved.name}
        onChange={({ target }) => void rename(saved, target.value)}
      />
      <IconButton icon={Trash2} label={words.remove} onClick={onDelete} />
      <button onClick={onOpen}>
        <code>{lines.at(-1)!.slice(0, 80)}</code>
        <small>
          {words.lines(lines.length)} · {when}
        </small>
      </button>
    </li>
  );
}

export default function SavedList({ close }: { close: () => void }) {
  const t = useText();
  const words = useWords(WORDS);
  const [list, setList] = useState<Saved[] | 'blocked'>();
  const [deleted, setDeleted] = useState<Saved>();
  useEffect(() => {
    whenSaved()
      .then(listSaved)
      .then(setList, () => setList('blocked'));
  }, [deleted]);

  async function remove(saved: Saved) {
    const latest = (await listSaved()).find(({ id }) => id === saved.id);
    await deleteSaved(saved.id);
    if (saved.id === getState().work.id) openText('');
    setDeleted(latest);
  }
  const andClose = (act: () => unknown) => () => {
    act();
    close();
  };

  return (
    <>
      <div className="saved-actions">
        <button className="outlined" onClick={andClose(() => openText(''))}>
          {t.header.new}
        </button>
        <FileButton label={words.openFile} onFiles={([file]) => andClose(() => openFile(file))()} />
      </div>
      <p className="aside">
        {list === 'blocked' ? words.blocked : list?.length === 0 ? words.none : words.help}
      </p>
      {deleted && (
        <p role="status">
          {words.removed}{' '}
          <button
            className="outlined"
            onClick={() => void restoreSaved(deleted).then(() => setDeleted(undefined))}
          >
            {words.bringBack}
          </button>
        </p>
      )}
      <ul className="saved-list">
        {Array.isArray(list) &&
          list.map((saved) => (
            <Row
              key={saved.id}
              saved={saved}
              onOpen={andClose(() => openSaved(saved))}
              onDelete={() => void remove(saved)}
            />
          ))}
      </ul>
    </>
  );
}
