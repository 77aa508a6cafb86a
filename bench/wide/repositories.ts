import { call } from '../../test/stand-ins/model/index.ts';
import { writesNote } from './hosts.ts';
import { withLaptop } from './laptop.ts';

function source(index) {
  const helper = `helper${Math.floor(index / 10) * 10}`;
  const text = `export function helper${index}(value) {\n${`  value += ${helper}(${index});\n`.repeat(20)}  return value;\n}\n`;
  return [`packages/p${index % 37}/src/m${index % 101}/file${index}.ts`, text];
}

/** A local one-task run: the agent's copy, two symbol searches, a snapshot and the clean copy for checks. */
export function repositories(size) {
  const files = Object.fromEntries(Array.from({ length: size }, (_, index) => source(index)));
  return withLaptop(files, async ({ model, orchestrate }) => {
    model.script({ role: 'worker' }, [
      call('symbols', { command: 'find', name: 'helper4321' }),
      call('symbols', { command: 'references', name: 'helper4320' }),
      ...writesNote('new'),
    ]);
    const { figures } = await orchestrate('run', '--flow', 'solo', '--yes', 'Write a note');
    if (!JSON.stringify(model.requests.at(-1)).includes('file4329.ts')) throw new Error('The search missed a file.');
    // The one process is the worker too, so the controller's limit on memory does not apply.
    return { run: { cpuMs: figures.cpuMs, withWorkerMb: figures.peakMb } };
  });
}
