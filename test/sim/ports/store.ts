import { LESSONS_FILE } from '../../../src/core/retries/lessons-file.ts';
import { runSchema } from '../../../src/core/run/run-schema.ts';
import { sha } from '../git.ts';

export const runPath = (issue) => `runs/${issue}.json`;
const archivePath = (run) => `archive/${run.issue.number}/${run.start.id}.json`;
export const CLAIM_PATH = 'loop.json';

const opened = new WeakMap();

/** Each version of a file is parsed once. */
export function openRun(file) {
  if (opened.get(file)?.text !== file.text)
    opened.set(file, { text: file.text, run: runSchema.parse(JSON.parse(file.text)) });
  return { run: opened.get(file).run, version: file.version };
}

export function readRun(github, issue) {
  const file = github.state.get(runPath(issue));
  return file ? openRun(file) : null;
}

export function archivedRuns(github, issue) {
  return [...github.state]
    .filter(([path]) => path.startsWith(`archive/${issue}/`))
    .map(([, file]) => openRun(file).run);
}

export function store({ github, happen, bot, step }) {
  const refused = { refused: 'the file does not match the given sha' };
  const isAt = (path, version) => (github.state.get(path)?.version ?? null) === version;

  function swap(path, value, version) {
    if (!isAt(path, version)) return false;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    const file = { text, version: sha(text) };
    github.state.set(path, file);
    happen({ kind: 'state', action: 'saved', actor: bot, path });
    return { version: file.version };
  }

  return {
    save: (run, version) => swap(runPath(run.issue.number), run, version) || refused,
    readLessons() {
      const { text = '', version = null } = github.state.get(LESSONS_FILE) ?? {};
      return { file: text, version };
    },
    saveLessons: (file, version) => swap(LESSONS_FILE, file, version) || refused,
    saveLoopClaim: (claim, version) => swap(CLAIM_PATH, claim, version),
    isArchived: (run) => github.state.has(archivePath(run)),
    async archive({ run, version }) {
      const path = runPath(run.issue.number);
      swap(archivePath(run), run, null);
      await step('store.archive/delete');
      if (!version || !isAt(path, version)) return refused;
      github.state.delete(path);
      happen({ kind: 'state', action: 'deleted', actor: bot, path });
      return null;
    },
  };
}
