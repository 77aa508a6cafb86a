import { topicOf } from '../../../src/views/markers.ts';
import { isStart } from '../sights.ts';

/**
 * 3. No task gets a second sub-issue, card or open pull request. No notice is said twice, no job is worked twice, no
 * guidance reaches an agent twice, and no start begins two runs. Outside a run there is no file to hold an intent, so
 * there a refusal may be doubled by a controller that looked before the first was written.
 */
export function watchOnce({ world, chance }, witness) {
  const { github, board, bot } = world;
  const seen = new Map();
  const starts = new Map();
  const runs = new Map();
  const live = new Map();

  function once(key, at, words) {
    if (seen.has(key)) witness.fail(3, words);
    seen.set(key, at);
  }

  function judgeComment({ thread, body, at }) {
    const topic = topicOf(body);
    const key = `${topic} #${thread}`;
    const isRefusal = /^(fault\.|label-[^.]*$)/.test(topic);
    if (isRefusal && seen.get(key) >= witness.knownUntil('reader.survey')) chance.count('allowed', 'refusal doubled');
    else once(key, at, `It said ${topic} twice on #${thread}.`);
  }

  function judgeRun(path) {
    const thread = github.threads.get(Number(/\d+/.exec(path)));
    runs.set(path, (runs.get(path) ?? 0) + 1);
    if (thread.author === bot || runs.get(path) <= starts.get(thread.number)) return;
    if (starts.has(thread.number)) witness.fail(3, `One start began two runs on #${thread.number}.`);
    else witness.fail(5, `A run began on #${thread.number}, which no writer had started.`);
  }

  return (happening) => {
    const { kind, action, actor, at, path } = happening;
    if (kind === 'call' || kind === 'log') return;
    if (isStart(world, happening)) starts.set(happening.thread, (starts.get(happening.thread) ?? 0) + 1);
    if (kind === 'job') {
      const { job } = happening;
      once(job.id, at, `The job ${job.id} was worked twice.`);
      const words = JSON.stringify([job.guidance, job.task?.guidance]).match(/guide\d+x/g) ?? [];
      if (new Set(words).size < words.length) witness.fail(3, `One command guided ${job.id} twice: ${words}.`);
    }
    if (actor !== bot) return;
    const thread = github.threads.get(happening.thread);
    if (kind === 'comment' && action === 'created') judgeComment(happening);
    else if (kind === 'issue' && action === 'opened' && topicOf(thread.body) !== 'loop')
      once(topicOf(thread.body), at, `It opened two issues for ${topicOf(thread.body)}.`);
    else if (kind === 'pull' && action === 'opened') {
      if (github.pulls().filter(({ head, state }) => head === thread.head && state === 'open').length > 1)
        witness.fail(3, `${thread.head} has two open pull requests.`);
    } else if (kind === 'card' && action === 'added') {
      if (board.cards.filter(({ issue }) => issue === thread.number).length > 1)
        witness.fail(3, `#${thread.number} has two cards.`);
    } else if (kind === 'state' && path.startsWith('runs/')) {
      if (action === 'deleted') live.delete(path);
      // A file that its maker takes back before saving it again has done nothing, and is no run.
      else if (live.set(path, (live.get(path) ?? 0) + 1).get(path) === 2) judgeRun(path);
    }
  };
}
