import { posix } from 'node:path';
import * as z from 'zod';
import type { PlanFile, Problem, TextFile } from './model.ts';
import { readPlanFile } from './read.ts';

export const PLANS_FOLDER = '.claude/plans';
export const FEATURES_PATH = '.claude/gate/features.json';

const entries = z.array(z.object({ id: z.coerce.string(), passed: z.unknown().optional() }));
const featuresSchema = z.union([entries, z.object({ features: entries }).transform(({ features }) => features)]);
type Features = z.infer<typeof featuresSchema>;

/** The first plan in natural order with something left for an agent, or null if there is none. */
export function firstUnfinished(files: readonly TextFile[], featuresJson: string | null): PlanFile | Problem | null {
  const features = featuresJson?.trim() ? readFeatures(featuresJson.trim()) : [];
  if ('problem' in features) return features;
  const { compare } = new Intl.Collator('en', { numeric: true });
  const plans = files
    .filter(({ path }) => /\.(md|json)$/i.test(path))
    .toSorted((a, b) => compare(stemOf(a.path), stemOf(b.path)));
  for (const source of plans) {
    if (hasPassed(source.path, features)) continue;
    const file = readPlanFile(source);
    if ('problem' in file || file.groups.some(({ done }) => !done)) return file;
  }
  return null;
}

function stemOf(path: string): string {
  return posix.parse(path).name.toLowerCase();
}

function readFeatures(json: string): Features | Problem {
  try {
    return featuresSchema.parse(JSON.parse(json));
  } catch {
    const shape = '[{ "id": "s1-T1", "passed": true }]';
    return {
      problem: `${FEATURES_PATH}:1: This is not a JSON list of features. Write it as ${shape}, or remove the file.`,
    };
  }
}

/** The entries of `s1-login.md` are those whose id starts with `s1`, but not with `s10`. */
function hasPassed(path: string, features: Features): boolean {
  const prefix = /^s\d+[a-z]?(?![a-z\d])/.exec(stemOf(path))?.[0] ?? stemOf(path);
  const own = features.filter(
    ({ id }) => id.toLowerCase().startsWith(prefix) && !/[a-z\d]/i.test(id.charAt(prefix.length)),
  );
  return own.length > 0 && own.every(({ passed }) => passed === true);
}
