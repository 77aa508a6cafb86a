import { expect, test } from 'vitest';
import { LastingFault, RateLimited } from '../../src/controller/ports.ts';
import { createBoard, createBoards } from '../../src/github/board/index.ts';
import { Client } from '../../src/github/client.ts';
import { repo, setUp } from '../stand-ins/github/test-kit.ts';

function clientOf(github, token = github.classicToken('maintainer')) {
  const { apiUrl, serverUrl } = github;
  return new Client({ token, apiUrl, serverUrl, graphqlUrl: `${apiUrl}/graphql`, ...repo });
}

const boardsOf = (github, token) => createBoards(clientOf(github, token), repo);
const writesIn = (github) => github.requests.filter(({ write }) => write).length;
const optionNames = (github) =>
  github
    .projects()
    .at(-1)
    .options.map(({ name }) => name);

async function withBoard(options) {
  const kit = await setUp();
  const project = kit.github.createProject(options);
  const boards = boardsOf(kit.github);
  const newTask = async (task, values) => {
    const { data } = await kit.api.issues.create({ ...repo, title: task });
    return { task, card: null, content: data.node_id, values };
  };
  return { ...kit, project, boards, newTask, board: await boards.open(project.url) };
}

/** Does something just before the next write reaches GitHub. */
function beforeNextWrite(github, act) {
  const stop = github.intercept(async ({ write }) => {
    if (!write) return;
    stop();
    await act();
  });
}

async function fault(call) {
  const error = await call.then(
    () => null,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(LastingFault);
  return error.message;
}

test("a team's board keeps its options and values, gains what it lacks, and is then left alone", async () => {
  const { github } = await setUp();
  const options = [
    'Backlog',
    'Ready',
    { name: '📋 To do', color: 'PINK', description: 'Ours' },
    'IN PROGRESS',
    ':eyes: Review',
    '✅ Done',
  ];
  const cards = [{ title: 'Theirs', status: 'Ready' }];
  const project = github.createProject({ options, cards, fields: { cost: ['Low', 'High'] } });
  const before = github.projects()[0].options;
  const boards = boardsOf(github);

  const board = await boards.open(`${project.url}/views/2?layout=board`);
  const names = Object.values(board.options).map(({ name }) => name);
  expect(names).toEqual(['📋 To do', 'IN PROGRESS', ':eyes: Review', 'Needs Human', '✅ Done']);
  expect(github.projects()[0].options.toSpliced(5, 1)).toEqual(before);
  expect(github.projects()[0].fields).toMatchObject({ Attempt: 'NUMBER', Agent: 'TEXT', cost: 'SINGLE_SELECT' });
  expect(board.costField).toBeNull();
  expect(github.cards(project)).toMatchObject(cards);
  expect(await boards.open(project.id)).toEqual(board);
  expect(writesIn(github)).toBe(1);

  const todoAmong = async (options) =>
    (await boards.open(github.createProject({ owner: 'user', options }).url)).options.Todo.name;
  expect(await todoAmong(['Ready', 'Backlog'])).toBe('Backlog');
  expect(await todoAmong(['Ready', 'Not done'])).toBe('Todo');
  expect(optionNames(github)).toEqual(['Ready', 'Not done', 'Todo', 'In Progress', 'In Review', 'Needs Human', 'Done']);
});

test('of two controllers that fit a board at once, both can write to it', async () => {
  const { github, boards, newTask } = await withBoard();
  const project = github.createProject();
  let first = null;
  beforeNextWrite(github, async () => {
    first = await boardsOf(github).open(project.url);
  });
  const second = await boards.open(project.url);
  expect(first.options['In Review']).not.toEqual(second.options['In Review']);
  expect(optionNames(github)).toEqual(['Todo', 'In Progress', 'In Review', 'Needs Human', 'Done']);
  for (const board of [first, second])
    await boards.write(board, [await newTask('a', { column: 'In Review', attempt: 1 })]);
  expect(github.cards(project)).toMatchObject(Array(2).fill({ status: 'In Review', fields: { Attempt: 1 } }));
});

test('cards are written in two requests, and what people did to them stands', async () => {
  const { github, maintainer, project, boards, board, newTask } = await withBoard();
  const values = { column: 'Todo', attempt: 0, agent: '', costUsd: 0 };
  const tasks = [];
  for (const name of ['a', 'b', 'c', 'd', 'e']) tasks.push(await newTask(name, values));
  const theirs = await maintainer.addCard(project, { issue: 1 }, 'Done');
  await maintainer.setCardField(project, theirs, 'Cost', 8);
  const before = writesIn(github);
  const placed = await boards.write(board, [...tasks, { task: 'deleted', card: null, content: 'I_gone', values }]);
  expect(writesIn(github) - before).toBe(2);
  expect(placed).toEqual(github.cards(project).map(({ id, title }) => ({ task: title, card: id })));
  expect(github.cards(project).slice(0, 2)).toMatchObject([
    { id: theirs, status: 'Done', fields: { Cost: 8 } },
    { status: 'Todo', fields: { Attempt: 0, Cost: 0 } },
  ]);

  const [, archived, removed, removedLate, kept] = placed.map(({ card }) => card);
  const writeAll = (values) =>
    boards.write(
      board,
      tasks.map((task, index) => ({ ...task, ...placed[index], values })),
    );
  await maintainer.archiveCard(project, archived);
  await maintainer.removeCard(project, removed);
  beforeNextWrite(github, () => maintainer.removeCard(project, removedLate));
  expect(await writeAll({ column: 'In Progress', agent: 'coder', costUsd: 0.25 })).toEqual(placed);
  expect(github.cards(project)).toMatchObject([
    { status: 'Done', fields: { Agent: 'coder', Cost: 0.25 } },
    { status: 'Todo', archived: true },
    { status: 'In Progress', fields: { Attempt: 0, Agent: 'coder', Cost: 0.25 } },
  ]);
  expect(
    await boards.cards(
      board,
      placed.map(({ card }) => card),
    ),
  ).toMatchObject([{ id: theirs }, { id: kept }]);

  await writeAll({ agent: '' });
  expect(github.cards(project)[2].fields).toEqual({ Attempt: 0, Cost: 0.25 });
  const lostField = boards.write({ ...board, costField: 'PVTF_gone' }, [
    { ...tasks[4], card: kept, values: { costUsd: 1 } },
  ]);
  expect(await fault(lostField)).toContain('still has its Status options and the fields');
});

test('a card says who moved it on this board, unless an automation or a bot did', async () => {
  const { github, maintainer, project, boards, board } = await withBoard({ autoClose: true });
  const parent = await maintainer.openIssue({ title: 'Parent' });
  const issue = await maintainer.openIssue({ title: 'Child', body: 'See #7', parent, labels: ['bug'] });
  await maintainer.assign(issue, 'triager');
  const id = await github.as('triager').addCard(project, { issue }, 'Todo');
  await maintainer.addCard(github.createProject(), { issue }, 'Todo');
  const card = async () => (await boards.cards(board, [id]))[0];
  expect(await card()).toEqual({
    ...{ id, status: 'Todo', title: 'Child', isClosed: false },
    ...{ mentions: [7], labels: ['bug'], author: 'maintainer', addedBy: 'triager', branch: null },
    moved: { by: 'triager', at: expect.any(Number) },
    issue: { number: issue, nodeId: expect.stringMatching(/^I_/), isAssigned: true, parent },
  });
  await github.as('maintainer[bot]').moveCard(project, id, 'In Review');
  expect(await card()).toMatchObject({ status: 'In Review', moved: null });
  await maintainer.moveCard(project, id, 'Done');
  expect(await card()).toMatchObject({ status: 'Done', moved: { by: 'maintainer' }, isClosed: true });
  await maintainer.reopenIssue(issue);
  await maintainer.moveCard(project, id, 'Todo');
  await maintainer.closeIssue(issue);
  expect(await card()).toMatchObject({ status: 'Done', moved: null, isClosed: true });
});

test("a card's numbers and branch count only where they are this repository's", async () => {
  const { maintainer, project, boards, board } = await withBoard();
  const body =
    '#1 owner/other#2 Owner/Repo#3 https://github.com/owner/other/issues/4 https://github.com/owner/repo/issues/5';
  await maintainer.push('orchestrate/1', { a: 'a' });
  for (const content of [
    { title: 'Draft', body },
    { repository: 'owner/other', title: 'Other', body },
    { issue: await maintainer.openPull({ head: 'orchestrate/1', title: 'Ours' }) },
    { issue: await maintainer.openPull({ fork: true, head: 'orchestrate/1', title: 'Fork', files: { a: 'b' } }) },
  ])
    await maintainer.addCard(project, content);
  expect(await boards.undone(board)).toMatchObject([
    { mentions: [1, 3, 5], author: 'maintainer' },
    { mentions: [3, 5], issue: null },
    { branch: 'orchestrate/1' },
    { branch: null },
  ]);
});

test('every kind of undone card is found among 5,000, without reading those that are done', async () => {
  const cards = Array.from({ length: 5000 }, (_, index) => ({
    title: `${index}`,
    status: index % 25 ? 'Done' : 'Todo',
  }));
  const { github, maintainer, project, boards, board } = await withBoard({ cards });
  const pull = await maintainer.openPull({ fork: true, head: 'fix', title: 'Pull', files: { a: 'a' } });
  for (const content of [
    { issue: pull },
    { repository: 'owner/other', title: 'Other', closed: true },
    { redacted: true },
  ]) {
    await maintainer.addCard(project, content);
  }
  await maintainer.archiveCard(project, github.cards(project)[0].id);
  const before = github.requests.length;
  const undone = await boards.undone(board);
  expect(github.requests.length - before).toBe(3);
  expect(undone).toHaveLength(202);
  expect(undone.slice(-4)).toMatchObject([
    { title: '4975', status: 'Todo', issue: null },
    { title: 'Pull', status: null, issue: null, isClosed: false },
    { title: 'Other', issue: null, isClosed: true },
    { title: '', issue: null, isClosed: false },
  ]);
  expect(
    await boards.cards(
      board,
      undone.map(({ id }) => id),
    ),
  ).toEqual(undone);

  // The name that Done had when the board was opened now belongs to another option.
  const small = github.createProject({ cards: ['Todo', 'Done'].map((status) => ({ title: status, status })) });
  const renamed = await boards.open(small.id);
  renamed.options.Done.name = 'Todo';
  expect(await boards.undone(renamed)).toMatchObject([{ title: 'Todo' }]);
});

test('each refusal names the access to check, and is never taken for an empty board', async () => {
  const { github, maintainer, project, boards, board, newTask } = await withBoard();
  const own = github.createProject({ owner: 'user' });
  const task = await newTask('a', { column: 'Todo' });
  const app = (level) => github.token({ 'organization-projects': level, issues: 'read' });
  const everyCall = (boards) => [
    boards.open(project.url),
    boards.cards(board, ['PVTI_a']),
    boards.undone(board),
    boards.write(board, [task]),
  ];
  const expectFaults = async (boards, pattern) => {
    for (const message of await Promise.all(everyCall(boards).map(fault))) expect(message).toMatch(pattern);
  };

  await expectFaults(createBoards(null, repo), /`project-token`.*`app-id` and `app-private-key`/);
  const causes = [
    ['expired', 'has expired'],
    [github.token(), '(may not see it|lacks a permission)'],
    [github.classicToken('stranger'), '(may not see it|may not read)'],
    [github.classicToken('maintainer', ['repo']), 'lacks a scope'],
    [github.classicToken('maintainer', ['project']), "may not read this repository's issues"],
  ];
  for (const [token, cause] of causes)
    await expectFaults(boardsOf(github, token), new RegExp(`${cause}\\b.* An organization's project needs`));
  expect(await fault(boardsOf(github, app('read')).write(board, [task]))).toContain('lacks a permission');
  expect(await boardsOf(github, app('write')).write(board, [task])).toHaveLength(1);
  expect(await fault(boardsOf(github, app('write')).open(own.url))).toMatch(/may not see it\. A user's project needs/);
  expect(await fault(boards.open('PVT_gone'))).toMatch(/An organization's project.*A user's project/);

  const stop = github.intercept(() => ({ status: 403, body: { message: 'Resource not accessible by integration' } }));
  await expectFaults(boards, /GitHub refused the token\. An organization's/);
  stop();
  await maintainer.closeProject(project);
  await expectFaults(boards, /is closed\. Reopen it/);
  github.intercept(() => ({ status: 403, headers: { 'retry-after': 60 } }));
  await expect(boards.undone(board)).rejects.toBeInstanceOf(RateLimited);
});

test.for([false, true])('a new board is ready for use (the owner is a user: %s)', async (ownerIsUser) => {
  const { github } = await setUp({ settings: { ownerIsUser } });
  const create = (scopes) =>
    createBoard(clientOf(github, github.classicToken('maintainer', scopes)), { ...repo, title: 'Work' });
  expect(await fault(create(['repo']))).toContain('gh auth refresh -s project');
  const url = await create(['repo', 'project']);
  expect(url).toContain(`/${ownerIsUser ? 'users' : 'orgs'}/owner/projects/1`);
  expect(github.projects()).toMatchObject([{ url, title: 'Work', isLinked: true }]);
  expect(optionNames(github)).toEqual(['Todo', 'Ready', 'In Progress', 'In Review', 'Needs Human', 'Done']);
  expect(github.projects()[0].views.at(-1)).toEqual({
    name: 'Board',
    layout: 'BOARD_LAYOUT',
    fields: ['Title', 'Assignees', 'Status', 'Attempt', 'Agent', 'Cost'],
  });
  const before = writesIn(github);
  await boardsOf(github).open(url);
  expect(writesIn(github)).toBe(before);
});

test('the stand-in clears the cards of an option that is resent without its id, and refuses a filter that it does not know', async () => {
  const { github, project, board } = await withBoard({ cards: [{ title: 'Card', status: 'Todo' }] });
  const client = clientOf(github);
  const input = { fieldId: board.statusField, singleSelectOptions: [{ name: 'Todo', color: 'GRAY', description: '' }] };
  await client.tryMutations([{ name: 'updateProjectV2Field', input, selection: 'clientMutationId' }]);
  expect(github.cards(project)).toMatchObject([{ status: null }]);
  await client.tryQuery(
    `query { node(id: "${project.id}") { ... on ProjectV2 { items(query: "is:open") { totalCount } } } }`,
    {},
  );
  expect(github.violations.splice(0)).toEqual([expect.stringContaining('filter is:open')]);
});
