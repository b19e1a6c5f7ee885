import { pictures } from './pictures.ts';
import { shell } from './shell.ts';
import { steps } from './steps.ts';

export const english = { ...shell, ...pictures, ...steps };
