/** How this learner likes the page. None of it changes a scenario, so none of it travels in a link. */
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { type Language, loadText } from '../text/text.ts';

interface Preferences {
  language: Language;
  /** Absent until the learner overrides the system's choice. */
  theme?: 'light' | 'dark';
  /** Whether replies show bytes beyond ASCII as redis-cli does. */
  showsEscapes: boolean;
  stepSpeed: number;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      language: navigator.language.startsWith('ko') ? 'ko' : 'en',
      showsEscapes: false,
      stepSpeed: 1,
    }),
    { name: 'keyglass.preferences', version: 1 },
  ),
);

export const isDark = (): boolean =>
  (usePreferences.getState().theme ??
    (matchMedia('(prefers-color-scheme: dark)').matches && 'dark')) === 'dark';

/** Resolves when the page's text is at hand. */
export function applyPreferences(): Promise<void> {
  function apply({ language, theme }: Preferences): Promise<void> {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme ?? '';
    return loadText(language);
  }
  usePreferences.subscribe((preferences) => void apply(preferences));
  return apply(usePreferences.getState());
}
