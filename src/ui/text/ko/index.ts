export { english as korean } from '../en/index.ts';
