import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LessonStore } from '../controller/ports.ts';
import { LESSONS_FILE } from '../core/retries/lessons-file.ts';
import { writeWhole } from './files.ts';
import type { Place } from './place.ts';

/** One file for all of a repository's runs. Its text is its version. */
export function localLessons({ home }: Place): LessonStore {
  const path = join(home, LESSONS_FILE);
  const read = (): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');
  return {
    async readLessons() {
      const file = read();
      return { file, version: file };
    },
    async saveLessons(file, version) {
      if (read() !== version) return { refused: 'the file changed meanwhile' };
      writeWhole(path, file);
      return { version: file };
    },
  };
}
