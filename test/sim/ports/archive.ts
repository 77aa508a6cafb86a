import { openRun } from './store.ts';

export function archive({ github }) {
  function open(path, file) {
    try {
      return openRun(file);
    } catch {
      return { damage: `${path} is damaged.` };
    }
  }
  return {
    eachRun(visit) {
      for (const [path, file] of github.state) if (/^(runs|archive)\//.test(path)) visit(open(path, file));
    },
  };
}
