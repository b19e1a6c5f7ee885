/** All that the page says. English is the model: a language that lacks a line fails the type check. */
import { create } from 'zustand';
import { english } from './en/index.ts';

export type Language = 'en' | 'ko';
export type Text = typeof english;

export const useText = create<Text>(() => english);

let wanted: Language = 'en';

export async function loadText(language: Language): Promise<void> {
  wanted = language;
  const text = language === 'ko' ? (await import('./ko/index.ts')).korean : english;
  if (language === wanted) useText.setState(text, true);
}
