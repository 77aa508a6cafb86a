import { dirname } from 'node:path/posix';
import { START_LABEL_PREFIX } from '../../../src/core/commands/command.ts';
import { BUILT_IN_FLOWS } from '../../../src/core/config/flows.ts';
import { MANIFESTS } from '../../../src/core/config/infer/sources.ts';
import { CLAUDE_AGENTS_FOLDER, CONFIG_PATH, ROLES_FOLDER } from '../../../src/core/config/paths.ts';
import { habitsOf, SUBJECTS_READ, templateAmong } from '../../../src/core/repository/conventions.ts';
import { LESSONS_FILE } from '../../../src/core/retries/lessons-file.ts';
import { BRANCH_PREFIX } from '../../../src/core/run/branches.ts';
import { SECOND } from '../clock.ts';
import { DEFAULT_BRANCH, isBot } from '../repository.ts';
import { findIssue, issueText, observe, subIssuesOf } from './observe.ts';
import { archivedRuns, CLAIM_PATH, openRun } from './store.ts';

const pathsIn = (files, folder) => Object.keys(files).filter((path) => dirname(path) === folder);
const present = (files, paths) => paths.filter((path) => path in files).map((path) => ({ path, text: files[path] }));

export function shelf({ github }, commit) {
  return {
    read: (paths) => present(github.files(commit), paths),
    list: (folder) => pathsIn(github.files(commit), folder).sort(),
  };
}

export function reader(world) {
  const { github, settings, mode } = world;

  /** The start labels of open issues that carry one of these flows, and of the hinted issue whatever it carries. */
  function startLabels(flows, hinted) {
    const wanted = flows.map((flow) => `${START_LABEL_PREFIX}${flow}`);
    return github
      .issues()
      .filter(({ state }) => state === 'open')
      .filter(({ number, labels }) => number === hinted || labels.some((label) => wanted.includes(label.toLowerCase())))
      .flatMap(({ labels, labelled }) => labels.map((label) => ({ ...labelled[label] })))
      .filter(({ label }) => label.toLowerCase().startsWith(START_LABEL_PREFIX));
  }

  return {
    survey(thread) {
      const files = github.files(DEFAULT_BRANCH);
      const claim = github.state.get(CLAIM_PATH);
      return {
        ...storedRuns(github),
        head: github.refs.get(DEFAULT_BRANCH),
        loopClaim: claim ? { claim: JSON.parse(claim.text), version: claim.version } : null,
        labels: startLabels([...BUILT_IN_FLOWS.keys()], thread),
        sources: {
          configs: present(files, [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, 'yaml')]),
          packageJson: files['package.json'] ?? null,
          manifests: Object.fromEntries(present(files, MANIFESTS).map(({ path, text }) => [path, text])),
          topLevel: [...new Set(Object.keys(files).map((path) => path.split('/')[0]))],
          roleFiles: present(files, [...pathsIn(files, CLAUDE_AGENTS_FOLDER), ...pathsIn(files, ROLES_FOLDER)]),
        },
        hasOwnCi: pathsIn(files, '.github/workflows').length > 1,
        lessons: github.state.get(LESSONS_FILE)?.text ?? '',
        controlsItself: mode === 'action',
      };
    },
    labelsOfFlows: (flows) => startLabels(flows, null),
    commentsSince: (time) =>
      github.allComments
        .filter(({ updatedAt }) => updatedAt >= time - SECOND)
        .map(({ id, thread, author, body, at, updatedAt, eyes }) => ({
          id,
          thread,
          by: author,
          fromBot: isBot(author),
          body,
          at,
          edited: updatedAt !== at,
          acknowledged: eyes.length > 0,
        })),
    canWrite: github.canWrite,
    issueFacts: (number, base) => issueFacts(world, number, base ?? DEFAULT_BRANCH),
    readIssues: (numbers) => numbers.flatMap((number) => findIssue(github, number) ?? []).map(issueText),
    observe: (known) => observe(github, known),
    ownChecks: (commit) => settings.ownChecks(github.files(commit)),
    heldCi: () => structuredClone(settings.heldCi),
  };
}

function storedRuns(github) {
  const [runs, unreadable] = [[], []];
  for (const [path, file] of github.state) {
    if (!path.startsWith('runs/')) continue;
    try {
      runs.push(openRun(file));
    } catch (error) {
      unreadable.push({ issue: Number(/\d+/.exec(path)), why: `\`${path}\` is damaged. ${error.message}` });
    }
  }
  return { runs, unreadable };
}

function issueFacts({ github, settings }, number, base) {
  const issue = findIssue(github, number);
  const earlier = archivedRuns(github, number).sort((a, b) => b.start.at - a.start.at);
  const last = earlier.find(({ landed }) => landed);
  const branches = github.branches().filter((name) => name.includes(`${BRANCH_PREFIX}${number}`));
  const files = github.files(DEFAULT_BRANCH);
  const history = github.refs.has(base) ? [...github.git.ancestors(github.refs.get(base))].slice(0, SUBJECTS_READ) : [];
  const subjects = history.map((id) => github.git.commits.get(id).message.split('\n')[0]);
  return {
    issue: issue && { ...issueText(issue), author: issue.author },
    edits: issue ? issueText(issue).edits : [],
    comments: (issue ? github.comments(number).slice(-100) : [])
      .filter(({ author }) => !isBot(author))
      .map(({ author, body, updatedAt }) => ({ by: author, body, at: updatedAt })),
    subIssues: subIssuesOf(github, number).map((sub) => ({
      ...issueText(sub),
      blockedBy: sub.blockedBy.map((blocker) => github.issue(blocker).nodeId),
    })),
    isPublic: settings.isPublic,
    base,
    baseCommit: github.refs.get(base) ?? null,
    habits: habitsOf(subjects, files[templateAmong(Object.keys(files))]),
    branches,
    unmerged: last && last.end?.how !== 'merged' && branches.includes(last.branch) ? last : null,
    lastLoop: earlier.find(({ loop }) => loop) ?? null,
    handled: [...new Set(earlier.flatMap(({ handled }) => handled))],
    lastStartAt: Math.max(0, ...earlier.map(({ start }) => start.at)),
  };
}
