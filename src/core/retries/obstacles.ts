import type { Failure } from '../job/failures.ts';
import { classify } from './classify.ts';

/** A failure that lies outside the repository. */
export interface Obstacle {
  /** The cause and the fix, for a person. */
  advice: string;
  /** A change that holds one of these words may have brought it about. */
  subjects: string[];
}

/** No package manager of a project installs these. Any other missing program may be a dependency that was left out. */
const SYSTEM_PROGRAM =
  /(?:: |^)(docker|podman|psql|pg_ctl|mysql|redis-server|sqlite3|gcc|g\+\+|cc|clang|make|cmake|pkg-config|protoc|go|cargo|rustc|java|javac|mvn|dotnet|ruby|php|python3?|ffmpeg|terraform|kubectl): (?:(?:command )?not found|No such file or directory)$|linker `(cc)` not found/m;
const REFUSED_HOST = /^\[The sandbox may not reach (\S+):\d+[.,].*\]$/m;
const MET_A_PROXY = /\b403\b|proxy|tunnel|fetch failed|download/i;
const UNAUTHORIZED = /code E401|ERR_PNPM_FETCH_401|\b401 (Unauthorized|Client Error)|HTTP error 401|, got 401/;
const CONFIG = '`.github/orchestrate.yml`';

export function obstacleIn(failure: Failure): Obstacle | null {
  const { kind, detail } = failure;
  const type = classify(failure);
  // A test may print anything, and code that does not compile has a fault of its own.
  if ((kind !== 'checks' && kind !== 'setup') || type === 'test_failure' || type === 'syntax_error') return null;
  if (/no space left on device/i.test(detail)) {
    const advice = "The runner's disk is full. Free some space, or use a larger runner.";
    return { advice, subjects: ['/dev/full', 'no space left'] };
  }
  const [note = '', host] = REFUSED_HOST.exec(detail) ?? [];
  const said = detail.replace(new RegExp(REFUSED_HOST, 'gm'), '');
  // A tool's refused telemetry is noted too, beside a failure that has nothing to do with it.
  if (note && host && (said.includes(host) || MET_A_PROXY.test(said))) {
    const fix = note.includes('`orchestrate allow ')
      ? 'allow it to lead into your private network: `orchestrate allow` says how'
      : `add it under \`network:\` in ${CONFIG}`;
    const advice = `The sandbox may not reach \`${host}\`. If it should, ${fix}.`;
    return { advice, subjects: [host] };
  }
  if (type !== 'dependency_error' && kind !== 'setup') return null;
  if (UNAUTHORIZED.test(detail)) {
    const advice = `A registry answered 401. Give it a valid token under \`registries:\` in ${CONFIG}.`;
    // A private registry answers so for a mistyped name too.
    const name = /GET https?:\/\/\S*\/([^\s/:]+)/.exec(detail)?.[1]?.replace(/%2f/i, '/');
    return { advice, subjects: ['registry', 'index-url', ...(name ? [name] : [])] };
  }
  const program = SYSTEM_PROGRAM.exec(detail)?.slice(1).find(Boolean);
  if (!program) return null;
  const advice = `The program \`${program}\` is not on the runner. Install it in the workflow, in a step before Orchestrate's.`;
  return { advice, subjects: [program] };
}

/** `changed` is the text of the lines that the work added and removed. */
export function mayBeOwnDoing({ subjects }: Obstacle, changed: string): boolean {
  const whole = (word: string): RegExp => new RegExp(`(?<!\\w)${word.replace(/[^\w]/g, '\\$&')}(?!\\w)`, 'i');
  return subjects.some((word) => whole(word).test(changed));
}
