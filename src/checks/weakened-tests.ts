import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { Guard } from '../core/job/result.ts';
import { isTestLike } from '../core/repository/test-paths.ts';
import type { Comparison } from './guards.ts';
import { Remains } from './remains.ts';
import { holdsTests, readTests, type TestCase } from './test-cases.ts';

type Harm = 'deletes' | 'skips' | 'empties' | 'weakens';
type Placed = TestCase & { path: string };
type Named = Pick<Placed, 'name' | 'path'>;

/** What the task says, and the files that it lists. */
export interface Request {
  text: string;
  files: string[];
}

const REMOVES = /\b(remov|delet|drop|retir|replac|rewrit|consolidat)/i;
const ASKS: Record<Harm, RegExp> = {
  deletes: REMOVES,
  empties: REMOVES,
  weakens: /\b(remov|delet|drop|retir|replac|rewrit|consolidat|relax|loosen)/i,
  skips: /\b(skip|disabl|quarantin|xfail|ignor)/i,
};
const FORBIDS = /\b(not|never|no|without)\b|n['’]t\b/i;
const CALLEE = /\b\w+(?=\()/g;
/** Bounds on the search for a test that was renamed and edited at once. */
const MOST = { candidates: 50, characters: 1000 };

/** Tests that were there and now test less. One that was moved, renamed, edited or made a row of a table does not. */
export async function findWeakenedTests(
  { changed, before, after }: Comparison,
  request: Request,
): Promise<{ guards: Guard[]; focused: string[]; isFewerAsked: boolean }> {
  const files = [];
  for (const path of changed.filter(holdsTests)) {
    files.push({ path, old: readTests(path, await before(path)), fresh: readTests(path, await after(path)) });
  }
  const olds = files.flatMap(({ path, old }) => old.cases.map((one) => ({ ...one, path })));
  const successors = pair(
    olds,
    files.flatMap(({ path, fresh }) => fresh.cases.map((one) => ({ ...one, path }))),
  );
  const fileSkips = files.reduce((sum, { old, fresh }) => sum + fresh.fileSkips - old.fileSkips, 0);
  const silenced = files.filter(({ old, fresh }) => fileSkips > 0 && fresh.fileSkips > old.fileSkips);
  const silencedPaths = new Set(silenced.map(({ path }) => path));

  const remains = new Remains(files);
  const harmTo = (old: Placed): Harm | null => {
    const fresh = successors.get(old);
    if (!fresh) return remains.holdsAsRow(old) ? null : 'deletes';
    if (fresh.skips > old.skips || silencedPaths.has(fresh.path)) return 'skips';
    if (old.asserts && !fresh.asserts) return 'empties';
    return remains.isWeaker(old, fresh) ? 'weakens' : null;
  };
  const harmed = olds.map((old) => ({ old, harm: harmTo(old) }));
  for (const { path, old, fresh } of files) {
    const byName = new Map(fresh.helpers.map((helper) => [helper.name, helper]));
    for (const helper of new Map(old.helpers.map((one) => [one.name, one])).values()) {
      const successor = byName.get(helper.name);
      if (successor && remains.isWeaker(helper, successor)) harmed.push({ old: { ...helper, path }, harm: 'weakens' });
    }
  }

  const sentences = request.text.split(/\n|[.;!?]\s/).filter((sentence) => !FORBIDS.test(sentence));
  const isAsked = (harm: Harm, old: Named): boolean => sentences.some((one) => asksFor(one, harm, old, request.files));
  const found = new Map<string, string[]>();
  // Tests in a language that is not read here are known only by their file.
  let isFewerAsked = changed.some((path) => isTestLike(path) && isAsked('deletes', { path, name: path }));
  for (const { old, harm } of harmed) {
    if (!harm) continue;
    if (isAsked(harm, old)) isFewerAsked ||= harm === 'deletes' || harm === 'skips';
    else (found.get(old.path) ?? found.set(old.path, []).get(old.path))?.push(`${harm} "${old.name.slice(0, 60)}"`);
  }
  const guards = [...found].map(([path, harms]) => {
    const more = harms.length > 2 ? `, and weakens ${harms.length - 2} more` : '';
    return { path, reason: `The task does not ask for fewer tests, but it ${harms.slice(0, 2).join(', ')}${more}.` };
  });
  const focused = files.filter(({ old, fresh }) => fresh.focuses > old.focuses).map(({ path }) => path);
  return { guards, focused, isFewerAsked };
}

/** The sentence must be about tests, and about this one: by its name, its file, its subject or the task's Files. */
function asksFor(sentence: string, harm: Harm, { name, path }: Named, listed: string[]): boolean {
  const file = posix.basename(path);
  const act = sentence.search(ASKS[harm]);
  if (act < 0) return false;
  if (sentence.includes(file)) return true;
  // "Add removeItem with tests" asks for no removal.
  const isOfTests =
    /^\w+\s(?:(?!\s(?:add|write|with|cover)\s).)*\b(tests?|specs?|assertions?|test_\w+|Test[A-Z]\w*)\b/.test(
      sentence.slice(act),
    );
  const subject = file.replace(/^test_|([._-](test|spec))?\.\w+$/g, '').toLowerCase();
  const words = sentence.toLowerCase().split(/[^\w-]+/);
  const isLead = /(^\W*|\b(?:and|then|also|please)\s+|[,:]\s*)$/i.test(sentence.slice(0, act));
  return isLead && isOfTests && (sentence.includes(name) || words.includes(subject) || listed.includes(path));
}

/** Each old test's successor, by the surest sign first. A new test succeeds one at most. */
function pair(olds: Placed[], news: Placed[]): Map<Placed, Placed> {
  const successors = new Map<Placed, Placed>();
  const free = new Set(news);
  const take = (old: Placed, fresh: Placed | undefined): void => {
    if (fresh && free.delete(fresh)) successors.set(old, fresh);
  };
  const open = (): Placed[] => olds.filter((old) => !successors.has(old));
  const signs: (keyof Placed)[][] = [['path', 'name', 'body'], ['path', 'name'], ['body'], ['name']];
  const keys = signs.map((sign) => (one: Placed) => sign.map((field) => one[field]).join('\0'));
  for (const keyOf of [...keys, bodyButForRenames(olds, news)]) {
    const waiting = new Map<string, Placed[]>();
    for (const fresh of free)
      (waiting.get(keyOf(fresh)) ?? waiting.set(keyOf(fresh), []).get(keyOf(fresh)))?.push(fresh);
    for (const old of open()) take(old, waiting.get(keyOf(old))?.shift());
  }
  for (const old of open().slice(0, MOST.candidates)) {
    take(
      old,
      [...free].slice(0, MOST.candidates).find((fresh) => isAlike(old, fresh)),
    );
  }
  return successors;
}

/** A function that is renamed takes its tests' names with it, so names that only one side calls are left out. */
function bodyButForRenames(olds: Placed[], news: Placed[]): (one: Placed) => string {
  const calledBy = (side: Placed[]) => new Set(side.flatMap(({ body }) => body.match(CALLEE) ?? []));
  const [before, after] = [calledBy(olds), calledBy(news)];
  return ({ body }) => body.replace(CALLEE, (name) => (before.has(name) && after.has(name) ? name : ''));
}

/** Short tests of one function all look alike, so the names must too. */
function isAlike(old: Placed, fresh: Placed): boolean {
  const likeness = (field: 'name' | 'body'): number => {
    const [a, b] = [old[field].slice(0, MOST.characters), fresh[field].slice(0, MOST.characters)];
    return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
  };
  return likeness('name') >= 0.6 && likeness('body') >= 0.7;
}
