import type { Assignment, Words } from '../../classroom/format.ts';

export interface Heading {
  id: string;
  title: Words;
  /** The hundreds digit of its file's number. */
  chapter: number;
  exercises: string[];
  load(): Promise<Assignment>;
}

const headings = import.meta.glob<Pick<Heading, 'id' | 'title' | 'exercises'>>(
  '../../lessons/*.yaml',
  { query: '?heading', import: 'default', eager: true },
);
const lessons = import.meta.glob<Assignment>('../../lessons/*.yaml', {
  query: '?lesson',
  import: 'default',
});

export const COURSE: Heading[] = Object.keys(headings)
  .sort()
  .map((path) => ({
    ...headings[path],
    chapter: Number(/(\d)\d\d-[^/]*$/.exec(path)![1]),
    load: lessons[path],
  }));
