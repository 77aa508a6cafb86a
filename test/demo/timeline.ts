import { styleText } from 'node:util';
import { isOurs } from '../kit/world.ts';

/** A comment as a browser shows it: no hidden marker, and folded parts closed. */
export function asShown(markdown) {
  return markdown
    .replace(/<!--.*?-->\n?/g, '')
    .replace(/<details><summary>(.*?)<\/summary>[\s\S]*?<\/details>/g, '▸ $1')
    .replaceAll('<br>', '\n   ')
    .replace(/\*\*|^### |\\(?=\W)/gm, '')
    .replace(/\n{2,}/g, '\n')
    .trim();
}

export const quoted = (markdown) => asShown(markdown).replace(/^/gm, `         ${styleText('dim', '│')} `);

/** Prints what happens on the repository, as it happens. Gives the function that prints one more line. */
export function printTimeline(github) {
  const began = Date.now();
  const short = (sha) => sha.slice(0, 7);
  const mark = (good) => (good ? styleText('green', '✓') : styleText('red', '✗'));
  let lastStatus = '';

  function describe({ kind, number, text, ...more }) {
    switch (kind) {
      case 'issue-opened':
        return `opened ${more.parent ? 'sub-issue' : 'issue'} #${number}: ${text}`;
      case 'labeled':
        return text.startsWith('orchestrate:') && `labelled #${number} ${text}`;
      case 'blocked-by':
        return `marked #${number} as blocked by ${text}`;
      case 'comment':
        return `commented on #${number}\n${quoted(text)}`;
      case 'comment-edited': {
        const [heading, next] = asShown(text).split('\n');
        const status = `${heading.replace('Orchestrate: ', '')} · ${next}`;
        const isNew = status !== lastStatus;
        lastStatus = status;
        return isNew && styleText('dim', `edited the status comment: ${status}`);
      }
      case 'run-queued':
        return more.event === 'workflow_dispatch' && `started the workflow run "${text}"`;
      case 'pull-opened': {
        const opened = `opened ${more.draft ? 'draft ' : ''}pull request #${number}: ${text} (${more.head} → ${more.base})`;
        const attempts =
          !more.draft && /<summary>Attempts<\/summary>([\s\S]*?)<\/details>/.exec(github.pull(number).body);
        return attempts ? `${opened}\n${quoted(attempts[1])}` : opened;
      }
      case 'check-run':
        return `${mark(more.conclusion === 'success')} ${more.name} on ${short(more.sha)}: ${text}`;
      case 'status':
        return `${more.state === 'success' ? mark(true) : styleText('yellow', '●')} ${more.context} ${more.state}: ${text}`;
      case 'review': {
        const comments = github
          .pull(number)
          .reviews.at(-1)
          .comments.map(({ path, line, body }) => `${path}:${line} ${body}`);
        return `reviewed #${number}\n${quoted([text, ...comments].join('\n'))}`;
      }
      case 'pull-ready':
        return `marked #${number} ready for review`;
      case 'pull-merged':
        return `merged #${number}`;
      case 'issue-closed':
      case 'pull-closed':
        return `closed #${number}`;
      default:
        return false;
    }
  }

  function print(who, text) {
    const time = `${((Date.now() - began) / 1000).toFixed(1)} s`.padStart(7);
    console.log(`${styleText('dim', time)}  ${who} ${text}`);
  }

  github.onHappening((happening) => {
    const text = describe(happening);
    const { actor } = happening;
    if (text) print(isOurs(actor) ? styleText('cyan', 'orchestrate') : styleText('magenta', actor), text);
  });
  return print;
}
