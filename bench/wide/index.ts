import './markdown.ts';

const MOST = { growth: 12, peakMb: 200, overNode: 3, refused: 0, pointsInHour: 1000, slowestAnswerMs: 10_000 };

/** Each case's module, its function, and the usual size if it has one. */
const CASES = {
  runs: ['./runs/index.ts', 'runs', 10],
  plans: ['./plans.ts', 'plans', 100],
  threads: ['./threads.ts', 'threads', 100],
  boards: ['./boards.ts', 'boards', 500],
  archives: ['./archives.ts', 'archives', 100],
  repositories: ['./repositories.ts', 'repositories', 5000],
  installs: ['./installs.ts', 'installs'],
  app: ['./app.ts', 'app', 20],
  'start-up': ['./start-up.ts', 'startUp'],
};
export const WIDE_CASES = Object.keys(CASES);

/** A table for each case, of what it costs at the usual size and at ten times that. */
export async function measureWide(names, say) {
  const tables = {};
  for (const name of names) {
    say(`Measuring ${name}`);
    const [path, exported, size] = CASES[name];
    const measure = (await import(path))[exported];
    const rows = size ? await atBothSizes(measure, size) : await measure();
    tables[name] = Object.fromEntries(Object.entries(rows).map(([row, figures]) => [row, judged(figures)]));
  }
  return tables;
}

async function atBothSizes(measure, size) {
  const [usual, large] = [await measure(size), await measure(size * 10)];
  const time = ({ cpuMs, minutes }) => cpuMs ?? minutes;
  return Object.fromEntries(
    Object.keys(usual).flatMap((row) => [
      [`${row}, ${size}`, usual[row]],
      [`${row}, ${size * 10}`, { ...large[row], growth: time(large[row]) / time(usual[row]) }],
    ]),
  );
}

function judged(figures) {
  const missed = Object.keys(MOST).filter((key) => figures[key] > MOST[key]);
  return missed.length > 0 ? { ...figures, missed: missed.join(', ') } : figures;
}
