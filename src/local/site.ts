import type { ProjectReading } from '../core/config/project.ts';
import { settingsFor } from '../core/config/settings.ts';
import type { Run } from '../core/run/run.ts';
import type { Seed } from '../worker/bench.ts';
import { Branches } from './branches.ts';
import { Consent } from './consent.ts';
import { type Place, requireGit } from './place.ts';
import { readLocalProject } from './project.ts';
import { requireKeys, requireSandbox } from './readiness.ts';
import { accepted } from './refusal.ts';
import { readSeeds } from './seeds.ts';

/** A repository, opened for a run. The config is read once, so that switching branches meanwhile changes nothing. */
export interface Site {
  place: Place;
  branches: Branches;
  project: ProjectReading;
}

/** What a run's jobs get of this machine. */
export interface Supplies {
  seeds: Seed[];
  /** The user's own folders. */
  hidden: string[];
  consent: Consent;
}

export async function openSite(place: Place): Promise<Site> {
  const [branches] = await Promise.all([Branches.open(place), requireGit(place)]);
  return { place, branches, project: readLocalProject(place) };
}

/** Refuses unless the run has the user's consent, its seeds, its keys and a sandbox. */
export async function gatherSupplies(site: Site, run: Run, seedPaths: string[]): Promise<Supplies> {
  const { place, branches, project } = site;
  const consent = new Consent(place);
  consent.accessFor(accepted(settingsFor(project, run.flow)).settings.work);
  const seeds = readSeeds(place.root, [...accepted(project).config.seedPaths, ...seedPaths]);
  requireKeys(run);
  const hidden = [place.root, place.gitDirectory, ...(await branches.worktrees()).map(({ path }) => path)];
  await requireSandbox(hidden);
  return { seeds, hidden, consent };
}
