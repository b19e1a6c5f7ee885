/** Text that is loaded with its own part of the page, and so keeps both languages in one place. */
import { usePreferences } from '../state/preferences.ts';

export interface Bilingual<Words> {
  en: Words;
  ko: Words;
}

/** English is the model, so a missing translation fails the type check. */
export const bilingual = <Words>(en: Words, ko: NoInfer<Words>): Bilingual<Words> => ({ en, ko });

export const useLanguage = () => usePreferences((preferences) => preferences.language);

export const useWords = <Words>(words: Bilingual<Words>): Words => words[useLanguage()];
