import type { Text } from '../text.ts';
import { pictures } from './pictures.ts';
import { shell } from './shell.ts';
import { steps } from './steps.ts';

export const korean: Text = { ...shell, ...pictures, ...steps };
