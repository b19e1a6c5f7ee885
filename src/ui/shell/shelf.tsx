import { History } from 'lucide-react';
import { takeFromShelf } from '../state/actions.ts';
import { usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';

/** The way back to work that an example or a link replaced. */
export function Shelf() {
  const t = useText();
  const shelf = usePlayground((state) => state.shelf);
  if (shelf.length === 0) return undefined;
  return (
    <>
      <button className="quiet" popoverTarget="shelf" aria-label={t.header.shelf}>
        <History size={17} aria-hidden />
        <span className="wide-only">{t.header.shelf}</span>
      </button>
      <div id="shelf" className="popover" popover="auto">
        <p>{t.header.shelfHelp}</p>
        {shelf.toReversed().map((shelved, index) => {
          const lines = shelved.text.trim().split('\n');
          return (
            <button
              key={index}
              className="shelved"
              popoverTarget="shelf"
              onClick={() => takeFromShelf(shelved)}
            >
              <code>{lines.at(-1)!.slice(0, 80)}</code>
              <small>{t.header.lines(lines.length)}</small>
            </button>
          );
        })}
      </div>
    </>
  );
}
