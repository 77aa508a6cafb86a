import { expect, test } from 'vitest';
import { bash, say, together, view } from '../stand-ins/model/index.ts';
import { DONE, openDesk } from './desk.ts';

test('first words count after a look at a file, and not after a command', async () => {
  const { play, model } = await openDesk({ files: { a: 'a' } });
  const heard = [];
  const listening = { onFirstWords: (text) => heard.push(text) };
  await play([view('a'), together(say('I am to greet.'), bash('true')), together(say('Done.'), DONE)], listening);
  await play([bash('true'), together(say('Too late.'), DONE)], listening);
  expect(heard).toEqual(['I am to greet.']);
  expect(model.requests).toHaveLength(5);
});
