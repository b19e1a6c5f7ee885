import { openText } from '../state/actions.ts';
import { type Bilingual, useLanguage } from '../text/bilingual.ts';
import './lab-menu.css';

/** What each `labs/NAME/shelf.ts` exports by default. */
export interface LabShelf {
  order: number;
  title: Bilingual<string>;
  scenarios: { title: Bilingual<string>; text: string; story?: Bilingual<string> }[];
}

const SHELVES = Object.values(
  import.meta.glob<LabShelf>('./labs/*/shelf.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order);

export default function LabMenu() {
  const language = useLanguage();
  return (
    <div className="lab-menu">
      {SHELVES.map(({ title, scenarios }) => (
        <section key={title.en}>
          <h2>{title[language]}</h2>
          {scenarios.map((scenario) => (
            <button
              key={scenario.title.en}
              popoverTarget="labs"
              onClick={() => openText(scenario.text)}
            >
              {scenario.title[language]}
            </button>
          ))}
        </section>
      ))}
    </div>
  );
}
