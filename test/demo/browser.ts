import { bash, replace, report } from '../stand-ins/model/index.ts';

const APP = 'public/app.js';
const PRICE = 'item.price.toFixed(2)';

/** The worker's change passes the other check and throws in Chromium. The debugger opens the page and mends it. */
export const browser = {
  sample: 'bakery',
  issue: {
    title: 'Show prices on the menu',
    body: 'Show each price with two decimals after the name. Where there is none, say "ask us".',
  },

  script(model) {
    model.script({ role: 'worker' }, [
      replace(APP, 'item.name', `item.name + ': ' + ${PRICE}`),
      report({ summary: 'Each row now shows its price.' }),
    ]);
    model.script({ role: 'debugger' }, [
      bash('open-page'),
      replace(APP, PRICE, "(item.price?.toFixed(2) ?? 'ask us')"),
      report({ summary: 'The cake has no price, so the page threw after one row. It now says "ask us".' }),
    ]);
    model.script({ role: 'page-reviewer' }, [
      report({ summary: 'Three rows on both screens, each with a price or "ask us".', issues: [] }),
    ]);
  },

  async play({ github, maintainer, issue }) {
    await maintainer.comment(issue, '/orchestrate custom "worker"');
    await github.idle();
  },

  summary(github) {
    const lines = github.runs.flatMap(({ jobs }) =>
      jobs.flatMap(({ log }) => log?.match(/(Ran browser|The page:).*/g) ?? []),
    );
    return `In a real Chromium:\n${lines.map((line) => `  ${line}`).join('\n')}`;
  },
};
