import type { Client } from '../github/client.ts';
import { unless } from '../github/faults.ts';
import { type Finding, failed, orElse, passed, quoted, trying, untried } from './finding.ts';
import type { ModelUse } from './models.ts';
import { type ActionJob, secretsIn } from './workflow-file.ts';

const INPUTS = {
  anthropic: { secret: 'ANTHROPIC_API_KEY', inputs: ['anthropic-api-key', 'anthropic-federation-rule-id'] },
  openai: { secret: 'OPENAI_API_KEY', inputs: ['openai-api-key'] },
};

interface Jobs {
  work: ActionJob;
  control: ActionJob | undefined;
}

/** GitHub shows a secret's name and never its value, so a wrong key in one cannot be seen. */
export async function secretFindings(client: Client, { work, control }: Jobs, uses: ModelUse[]): Promise<Finding[]> {
  const keys = Object.entries(INPUTS).map(([service, key]) => ({
    ...key,
    isNeeded: uses.some((use) => use.service === service),
  }));
  const unpassed = keys
    .filter(({ isNeeded, inputs }) => isNeeded && !inputs.some((name) => work.inputs[name]))
    .map(({ secret, inputs: [input] }) =>
      failed(
        'secrets',
        `The config needs ${secret}, and \`work\` is not given it.`,
        `Add \`${input}: \${{ secrets.${secret} }}\` under its \`with\`.`,
      ),
    );
  const idle = keys.flatMap(({ isNeeded, inputs }) => (isNeeded ? [] : inputs));
  if (work.inputs['anthropic-federation-rule-id']) idle.push('anthropic-api-key');
  const namedBy = ({ inputs, env }: ActionJob): string[] =>
    secretsIn(
      ...Object.entries(inputs).map(([name, text]) => (idle.includes(name) ? '' : text)),
      ...Object.values(env),
    );
  const wanted = [work, control ?? []].flat().flatMap((job) => namedBy(job).map((name) => ({ name, job })));
  if (wanted.length === 0) return orElse(unpassed, passed('secrets', 'The workflow needs none.'));

  const names = quoted(new Set(wanted.map(({ name }) => name)));
  const present = await trying('secrets', async () => {
    const stored = await storedSecrets(client);
    const { owner, repo } = client.repo;
    const missing = wanted
      .filter(({ name }) => !stored.includes(name))
      .map(({ name, job }) =>
        job.hasEnvironment
          ? untried('secrets', `\`${name}\` may be a secret of \`${job.name}\`'s environment, which is not read here.`)
          : failed(
              'secrets',
              `There is no secret \`${name}\`.`,
              `Run \`gh secret set ${name} --repo ${owner}/${repo}\`.`,
            ),
      );
    return orElse(
      missing,
      passed('secrets', `GitHub holds ${names}. It shows no secret's value, so that was not tried.`),
    );
  });
  const look = `Look for ${names} under Settings → Secrets and variables → Actions, or use an admin's token.`;
  return [...unpassed, ...present.map((one) => (one.outcome === 'untried' ? { ...one, fix: one.fix ?? look } : one))];
}

async function storedSecrets({ paginate, rest: { actions }, repo }: Client): Promise<string[]> {
  const page = { ...repo, per_page: 100 };
  const own = await paginate(actions.listRepoSecrets, page);
  // A person's repository has no organization to ask.
  const shared = await unless([404, 422], paginate(actions.listRepoOrganizationSecrets, page));
  return [...own, ...(shared ?? [])].map(({ name }) => name);
}
