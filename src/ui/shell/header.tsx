import { ChevronDown, FilePlus2, GraduationCap, School, SunMoon } from 'lucide-react';
import { Suspense, useState } from 'react';
import { type ExampleName, exampleOf, EXAMPLES } from '../examples/examples.ts';
import { openText } from '../state/actions.ts';
import { isDark, usePreferences } from '../state/preferences.ts';
import { setState, usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import { IconButton } from './icon-button.tsx';
import { lazyPart } from './lazy-part.tsx';
import { SavedButton } from './saved-button.tsx';
import { Share } from './share.tsx';

const LabMenu = lazyPart(() => import('../examples/lab-menu.tsx'));

export function Header() {
  const t = useText();
  const [hasLabMenu, setHasLabMenu] = useState(false);
  const current = usePlayground((state) => exampleOf(state.text));
  const other = usePreferences(({ language }) => (language === 'en' ? 'ko' : 'en'));
  return (
    <header className="header">
      <h1 className="brand">
        <img src="icon.svg" alt="" width={26} height={26} />
        Keyglass
      </h1>
      <nav className="examples" aria-label={t.header.examples}>
        <span aria-hidden>{t.header.examples}</span>
        {(Object.keys(EXAMPLES) as ExampleName[]).map((name) => (
          <button
            key={name}
            className="pill"
            aria-current={name === current}
            onClick={() => openText(EXAMPLES[name])}
          >
            {t.examples[name].name}
          </button>
        ))}
        <button className="pill" popoverTarget="labs" onClick={() => setHasLabMenu(true)}>
          {t.header.labs}
          <ChevronDown size={14} aria-hidden />
        </button>
        <div id="labs" className="popover menu" popover="auto">
          <Suspense>{hasLabMenu && <LabMenu />}</Suspense>
        </div>
      </nav>
      <div className="header-tools">
        <button
          className="quiet destination"
          onClick={() => setState({ side: { kind: 'course' }, pane: 'keys' })}
        >
          <GraduationCap size={17} aria-hidden />
          <span>{t.tabs.sides.course}</span>
        </button>
        <button
          className="quiet destination"
          onClick={() => setState({ side: { kind: 'classroom' }, pane: 'keys' })}
        >
          <School size={17} aria-hidden />
          <span>{t.tabs.sides.classroom}</span>
        </button>
        <SavedButton />
        <IconButton
          className="icon-button wide-only"
          icon={FilePlus2}
          label={t.header.new}
          onClick={() => openText('')}
        />
        <button
          className="quiet"
          lang={other}
          onClick={() => usePreferences.setState({ language: other })}
        >
          {other === 'ko' ? '한국어' : 'English'}
        </button>
        <IconButton
          icon={SunMoon}
          label={t.header.theme}
          onClick={() => usePreferences.setState({ theme: isDark() ? 'light' : 'dark' })}
        />
        <Share />
      </div>
    </header>
  );
}
