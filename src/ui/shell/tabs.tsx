import { usePreferences } from '../state/preferences.ts';
import { type Playground, setState, usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';

/** The editor's cursor is a position, which is left behind with the editor. */
const openTab = (tab: Playground['tab']) =>
  setState((state) => ({
    tab,
    pane: 'text',
    position: state.tab === 'script' && tab === 'console' ? {} : state.position,
  }));

export function Tabs() {
  const t = useText();
  const tab = usePlayground((state) => state.tab);
  const pane = usePlayground((state) => state.pane);
  const side = usePlayground((state) => state.side?.kind);
  const isCovered = usePlayground((state) => state.side && state.keysOver === state.side);
  const showsEscapes = usePreferences((preferences) => preferences.showsEscapes);

  const paneButton = (name: 'picture' | 'keys') => (
    <button
      className="tab narrow-only"
      aria-pressed={pane === name && !(name === 'keys' && isCovered)}
      onClick={() => setState({ pane: name, keysOver: undefined })}
    >
      {name === 'keys' && side ? t.tabs.sides[side] : t.tabs[name]}
    </button>
  );
  return (
    <div className="tabs">
      {paneButton('picture')}
      <div role="tablist" aria-label={t.tabs.label}>
        {(['console', 'script'] as const).map((name) => (
          <button
            key={name}
            className="tab"
            role="tab"
            aria-selected={tab === name}
            onClick={() => openTab(name)}
          >
            {t.tabs[name]}
          </button>
        ))}
      </div>
      {paneButton('keys')}
      <button
        className="switch"
        role="switch"
        aria-checked={showsEscapes}
        title={t.console.escapesHelp}
        onClick={() => usePreferences.setState({ showsEscapes: !showsEscapes })}
      >
        {t.console.escapes}
      </button>
    </div>
  );
}
