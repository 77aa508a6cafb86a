import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import * as z from 'zod';
import { readHostRule } from '../core/config/host-rule.ts';
import { CONFIG_PATH } from '../core/config/paths.ts';
import type { WorkSettings } from '../core/job/job.ts';
import { type Access, accessOf } from '../sandbox/open.ts';
import { quoted } from '../sandbox/quoted.ts';
import { SandboxUnavailable } from '../sandbox/sandbox.ts';
import type { Place } from './place.ts';
import { Refusal } from './refusal.ts';

/** Something of the user's that a repository's config asks for. */
export interface Ask {
  /** The word that `orchestrate allow` takes. */
  grant: string;
  effect: string;
  /** A host's name works without it, as long as it leads to a public address. */
  isOptional?: boolean;
}

/** The grants, by git directory. */
const fileSchema = z.record(z.string(), z.array(z.string()));

export function asksOf({ registries, services, network, checks }: WorkSettings): Ask[] {
  const asks = [
    ...registries.map(({ token, url }) => {
      const { origin } = new URL(url);
      return { grant: `${token}@${origin}`, effect: `send your shell's ${token} to ${origin}` };
    }),
    ...[...services.map((port) => `localhost:${port}`), ...network].flatMap(askForHost),
    ...checks.flatMap(({ pages }) =>
      pages?.chromium && isAbsolute(pages.chromium)
        ? { grant: pages.chromium, effect: `let commands read and run ${pages.chromium}` }
        : [],
    ),
  ];
  return [...new Map(asks.map((ask) => [ask.grant, ask])).values()];
}

function askForHost(grant: string): Ask[] {
  const rule = readHostRule(grant);
  if ('fix' in rule || rule.kind === 'subdomains') return [];
  return rule.kind === 'address'
    ? [{ grant, effect: `let commands connect to ${grant}` }]
    : [{ grant, effect: `let ${grant} lead into your private network`, isOptional: true }];
}

/** What the user lets one repository have of their machine. It is kept where no clone or archive can bring it along. */
export class Consent {
  readonly file: string;
  readonly #place: Place;

  constructor(place: Place) {
    const given = process.env.XDG_CONFIG_HOME ?? '';
    this.file = join(isAbsolute(given) ? given : join(homedir(), '.config'), 'orchestrate/allowed.json');
    this.#place = place;
  }

  get grants(): string[] {
    return this.#read()[this.#place.gitDirectory] ?? [];
  }

  save(grants: string[]): void {
    const all = { ...this.#read(), [this.#place.gitDirectory]: [...new Set(grants)] };
    const draft = `${this.file}.${randomUUID()}`;
    mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${JSON.stringify(all, null, 2)}\n`, { mode: 0o600 });
    renameSync(draft, this.file);
  }

  /** Refuses unless the user has allowed all that these settings cannot do without. */
  accessFor(settings: WorkSettings): Access {
    const { grants } = this;
    const open = asksOf(settings).filter(({ grant }) => !grants.includes(grant));
    const needed = open.filter(({ isOptional }) => !isOptional);
    if (needed.length === 0) return { ...accessOf(settings), publicOnly: open.map(({ grant }) => grant) };
    const folder = this.#place.root === process.cwd() ? [] : ['-C', this.#place.root];
    const words = ['orchestrate', ...folder, 'allow', ...needed.map(({ grant }) => grant)];
    throw new SandboxUnavailable(
      [
        `This repository's ${CONFIG_PATH} asks to:`,
        ...needed.map(({ effect }) => `- ${effect}`),
        'Only you can allow that, and `--yes` does not. If you trust the repository with it, run this once:',
        `  ${words.map((word) => (/^[\w@:/.-]+$/.test(word) ? word : quoted(word))).join(' ')}`,
      ].join('\n'),
    );
  }

  #read(): z.infer<typeof fileSchema> {
    if (!existsSync(this.file)) return {};
    try {
      return fileSchema.parse(JSON.parse(readFileSync(this.file, 'utf8')));
    } catch {
      throw new Refusal(`${this.file} cannot be read. Delete it, and run \`orchestrate allow\` again where needed.`);
    }
  }
}
