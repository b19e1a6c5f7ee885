import { ChevronRight, Timer } from 'lucide-react';
import { type CSSProperties, useEffect, useState } from 'react';
import { fromText } from '../../engine/bytes.ts';
import type { KeyTree, TreeRow } from '../../engine/inspect/key-tree.ts';
import { engine } from '../../worker/connect.ts';
import { count, duration, readable, size } from '../format.ts';
import { showKey } from '../state/actions.ts';
import { usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import './keys.css';

/** Listing more keys than this keeps the engine from the next line, so it waits for a lull. */
const QUICKLY_LISTED = 5000;
const LULL_MS = 200;

function Row({
  row,
  onToggle,
}: {
  row: TreeRow;
  onToggle: (prefix: string, isOpen: boolean) => void;
}) {
  const t = useText();
  const now = usePlayground((state) => state.frame?.now ?? 0);
  const shownKey = usePlayground((state) => state.frame?.stage?.key);
  if ('more' in row) return <p className="aside">{t.keys.more(row.more)}</p>;

  if ('branch' in row) {
    const { prefix, isOpen, bytes, expiring } = row.branch;
    return (
      <button className="branch" aria-expanded={isOpen} onClick={() => onToggle(prefix, !isOpen)}>
        <code>
          <ChevronRight size={13} aria-hidden />
          {readable(row.label)}
        </code>
        <small>{t.keys.branch(row.branch.count, size(bytes), expiring)}</small>
      </button>
    );
  }

  const { key, type, encoding, memory, deadline } = row.leaf;
  return (
    <button
      className="leaf"
      aria-current={key === shownKey}
      title={readable(key)}
      onClick={() => showKey(key)}
    >
      <code>
        <span className="unseen">
          {key.length > row.label.length && readable(key.slice(0, key.length - row.label.length))}
        </span>
        {readable(row.label)}
      </code>
      {deadline !== undefined && (
        <span className="ttl" title="TTL">
          <Timer size={12} aria-hidden />
          {duration(deadline - now)}
        </span>
      )}
      <small>
        {type} · {encoding} · {memory.isExact ? '' : '≈'}
        {size(memory.bytes)}
      </small>
    </button>
  );
}

export function KeyPanel() {
  const t = useText();
  const moment = usePlayground((state) => !state.halts.picture && state.frame?.moment);
  const [filter, setFilter] = useState('');
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const [tree, setTree] = useState<KeyTree>();

  // Asked for after the frame, so that a large keyspace never holds the picture up.
  const delay = (tree?.total ?? 0) > QUICKLY_LISTED ? LULL_MS : 0;
  useEffect(() => {
    if (!moment) return undefined;
    const ask = () => void engine.keys({ filter: fromText(filter), toggled }).then(setTree);
    const timer = setTimeout(ask, delay);
    return () => clearTimeout(timer);
  }, [moment, filter, toggled, delay]);

  return (
    <section className="key-panel" aria-label={t.tabs.keys}>
      <h2>
        {t.tabs.keys} <span>{tree && count(tree.total)}</span>
      </h2>
      <input
        type="search"
        aria-label={t.keys.filter}
        placeholder={t.keys.filterExample}
        spellCheck={false}
        autoCapitalize="off"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      {tree && !tree.isWhole && <p className="aside">{t.keys.partial(tree.matched)}</p>}
      {tree?.rows.length === 0 && (
        <p className="aside">{tree.total === 0 ? t.keys.none : t.keys.noMatch}</p>
      )}
      <ul>
        {tree?.rows.map((row, index) => (
          <li key={index} style={{ '--depth': row.depth } as CSSProperties}>
            <Row
              row={row}
              onToggle={(prefix, isOpen) => setToggled({ ...toggled, [prefix]: isOpen })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
