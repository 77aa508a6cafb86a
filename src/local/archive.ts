import type { Archive } from '../controller/ports.ts';
import type { PastRun } from '../core/metrics/digest.ts';
import type { Run } from '../core/run/run.ts';
import type { Branches } from './branches.ts';
import { hasTaken, type Place } from './place.ts';
import { RunRecord } from './records.ts';

export function localArchive(place: Place, branches: Branches): Archive {
  return {
    async eachRun(visit) {
      const tips = await branches.list();
      const others = [...tips].flatMap(([name, { commit }]) => (name.startsWith('orchestrate/') ? [] : commit));

      async function mergeOf({ end, landed, branch, base, gate }: Run): Promise<PastRun['merge']> {
        if (!end || !landed) return undefined;
        const tip = tips.get(branch)?.commit;
        const baseTip = tips.get(base)?.commit;
        // A run that began from a bare commit, or from a branch that is gone, may have been merged anywhere.
        for (const target of baseTip ? [baseTip] : others) {
          if (await hasTaken(place.root, target, tip ?? landed)) return { pushed: tip ? tip !== gate.head : null };
        }
        return undefined;
      }

      for (const record of RunRecord.all(place)) {
        const run = record.findRun();
        visit(run ? { run, merge: await mergeOf(run) } : { damage: record.damage });
      }
    },
  };
}
