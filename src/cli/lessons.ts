import { editLessons } from '../controller/lessons.ts';
import type { LessonStore } from '../controller/ports.ts';
import { readLessons, removeLesson } from '../core/retries/lessons-file.ts';
import { localLessons } from '../local/lessons.ts';
import { findPlace } from '../local/place.ts';
import { Refusal } from '../local/refusal.ts';
import { forgotten, lessonList, type Voice } from '../views/lessons.ts';
import { EXIT, type Output } from './output.ts';
import type { Target } from './program.ts';

const SHELL: Voice = { quote: (text) => text, command: 'orchestrate' };

export function lessons({ repo }: Target, output: Output): Promise<number> {
  return withStore(repo, async (store) => {
    const entries = readLessons((await store.readLessons()).file);
    output.answer(
      () => ({ lessons: entries }),
      () => lessonList(entries, SHELL),
    );
    return EXIT.done;
  });
}

export function forget(given: string, { repo }: Target, output: Output): Promise<number> {
  if (!/^\d{1,6}$/.test(given)) throw new Refusal("Give a lesson's number. `orchestrate lessons` lists them.");
  const number = Number(given);
  return withStore(repo, async (store) => {
    const { outcome: text } = await editLessons(store, (file) => removeLesson(file, number));
    if (text === null) throw new Refusal(forgotten(number, text, SHELL));
    output.answer(
      () => ({ status: 'forgotten', number, text }),
      () => forgotten(number, text, SHELL),
    );
    return EXIT.done;
  });
}

async function withStore(repo: string | undefined, use: (store: LessonStore) => Promise<number>): Promise<number> {
  if (repo === undefined) return use(localLessons(await findPlace(process.cwd())));
  const [{ withGitHub }, { createStore }] = await Promise.all([
    import('./github/connect.ts'),
    import('../github/store.ts'),
  ]);
  return withGitHub(repo, async (client) => {
    // A repository that the token cannot see would pass for one with no lessons.
    await client.rest.repos.get({ ...client.repo });
    return use(createStore(client));
  });
}
