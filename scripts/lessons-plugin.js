import { readFileSync } from 'node:fs';
import { readAssignment } from '../src/classroom/file.ts';

/** Reads the course at build time, so that the page needs no YAML parser. `?heading` is a lesson's line in the contents. */
export function lessons() {
  return {
    name: 'keyglass-lessons',
    load(id) {
      const [, path, part] = /^(.*\.yaml)\?(lesson|heading)$/.exec(id) ?? [];
      if (!path) return undefined;
      this.addWatchFile(path);
      const { assignment } = readAssignment(readFileSync(path, 'utf8'));
      const exercises = assignment.exercises.map(
        ({ right: _right, wrong: _wrong, ...exercise }) => exercise,
      );
      const heading = {
        id: assignment.id,
        title: assignment.title,
        exercises: exercises.map((exercise) => exercise.id),
      };
      return `export default ${JSON.stringify(part === 'lesson' ? { ...assignment, exercises } : heading)};`;
    },
  };
}
