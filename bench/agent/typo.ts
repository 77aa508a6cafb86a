import { join } from 'node:path';
import { bash, call, replace, report, say, view } from '../../test/stand-ins/model/steps.ts';

// One task of four requests: read, edit, run a command, finish.

export const REQUEST = 'Fix the typo in greeting.txt, then copy it to copy.txt.';
export const FILES = { 'greeting.txt': 'hello wrold\n' };
export const OUTCOME = { path: 'copy.txt', text: 'hello world\n' };
const COPY = 'cat greeting.txt > copy.txt';

export const OUR_STEPS = [
  view('/workspace/greeting.txt'),
  replace('/workspace/greeting.txt', 'wrold', 'world'),
  bash(COPY),
  report({ summary: 'Done.' }),
];

export function peerSteps(dir) {
  const file = { file_path: join(dir, 'greeting.txt') };
  const edit = { ...file, old_string: 'wrold', new_string: 'world' };
  return [call('Read', file), call('Edit', edit), call('Bash', { command: COPY }), say('Done.')];
}
