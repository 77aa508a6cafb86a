import { expect, test } from 'vitest';
import { EVENTS, reasonIn } from '../../src/app/events.ts';
import { readManifest } from '../stand-ins/github/app/apps.ts';

const BOT = 'orchestrate[bot]';
const thread = (number) => ({ kind: 'look', hint: { kind: 'thread', thread: number, comment: null } });
const end = (ref, id = 1) => ({ ref, sha: 'abc', repo: { id } });
const pull = (action, head, base = end('main')) => ({ action, pull_request: { head, base } });
const childOf = (parent_issue_url) => ({ number: 5, repository_url: 'repos/owner/repo', parent_issue_url });
const card = (field_name) => ({
  action: 'edited',
  projects_v2_item: { project_node_id: 'PVT_1', content_node_id: 'I_1' },
  changes: { field_value: { field_name } },
});
const ended = (path) => ({
  action: 'completed',
  sender: { login: BOT },
  workflow_run: { id: 9, event: 'workflow_dispatch', path, display_title: 'Orchestrate 4-T1-2' },
});

test.for([
  ['issues', { action: 'closed', issue: { number: 4 } }, null],
  ['issues', { action: 'closed', issue: childOf('repos/owner/repo/issues/4') }, thread(4)],
  ['issues', { action: 'closed', issue: childOf('repos/owner/other/issues/4') }, null],
  ['issues', { action: 'reopened', issue: { number: 5, labels: [{ name: 'orchestrate/task' }] } }, thread(5)],
  [
    'sub_issues',
    { action: 'sub_issue_added', parent_issue: { number: 4, labels: [{ name: 'orchestrate/ready' }] } },
    thread(4),
  ],
  ['issues', { action: 'closed', issue: { number: 5, labels: [null, {}, { name: 'orchestrate/task' }] } }, thread(5)],
  ['projects_v2_item', { action: 'deleted', projects_v2_item: {} }, null],
  [
    'workflow_run',
    {
      action: 'completed',
      workflow_run: { id: 1, event: 'workflow_dispatch', path: '.github/workflows/orchestrate.yml' },
    },
    { kind: 'look', hint: { kind: 'sweep' } },
  ],
  ['push', { ref: 'refs/heads/orchestrate/4.2-T1' }, thread(4)],
  ['push', { ref: 'refs/heads/orchestrate/4', sender: { login: BOT } }, null],
  ['push', { ref: 'refs/heads/orchestrate-state' }, null],
  ['pull_request', pull('opened', end('help', 2), end('orchestrate/4')), thread(4)],
  ['pull_request', pull('closed', end('orchestrate/4', 2)), null],
  ['pull_request_review', pull('submitted', end('orchestrate/4')), thread(4)],
  ['merge_group', { action: 'checks_requested', merge_group: { head_sha: 'abc' } }, { kind: 'pass', commit: 'abc' }],
  ['projects_v2_item', card('Status'), { kind: 'card', board: 'PVT_1' }],
  [
    'projects_v2_item',
    { ...card('Status'), sender: { login: 'automation[bot]', type: 'Bot' } },
    { kind: 'card', board: 'PVT_1', following: 'I_1' },
  ],
  ['projects_v2_item', card('Priority'), null],
  [
    'workflow_run',
    ended('.github/workflows/orchestrate.yml'),
    { kind: 'look', hint: { kind: 'job', job: '4-T1-2', workflowRun: 9 } },
  ],
  ['workflow_run', ended('.github/workflows/ci.yml'), null],
  ['installation', { action: 'created' }, { kind: 'installation' }],
  ['installation', { action: 'deleted' }, null],
])('%s: %j', ([name, payload, reason]) => {
  expect(reasonIn(name, payload, BOT)).toEqual(reason);
});

test('app.yml subscribes to the events that are read, and no others', () => {
  expect(readManifest().default_events).toEqual(EVENTS.filter((name) => !name.startsWith('installation')).sort());
});
