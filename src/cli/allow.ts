import { CONFIG_PATH } from '../core/config/paths.ts';
import { findFlow } from '../core/config/project.ts';
import { settingsFor } from '../core/config/settings.ts';
import { type Ask, asksOf, Consent } from '../local/consent.ts';
import { findPlace, type Place } from '../local/place.ts';
import { readLocalProject } from '../local/project.ts';
import { accepted, Refusal } from '../local/refusal.ts';
import { EXIT, type Output } from './output.ts';

/** Each grant is named, so that a config which has changed since the user read it gains nothing. */
export async function allow(named: string[], { revoke }: { revoke?: boolean }, output: Output): Promise<number> {
  const place = await findPlace(process.cwd());
  const consent = new Consent(place);
  // A broken config must not keep anyone from taking a grant back.
  const asks = revoke ? [] : readAsks(place);
  const known = revoke ? consent.grants : asks.map(({ grant }) => grant);
  const unknown = named.find((grant) => !known.includes(grant));
  if (unknown !== undefined) {
    const fault = revoke ? `${unknown} is not allowed here` : `${CONFIG_PATH} does not ask for ${unknown}`;
    throw new Refusal(`${fault}, so nothing was changed. \`orchestrate allow\` gives the list.`);
  }
  if (revoke) consent.save(named.length > 0 ? known.filter((grant) => !named.includes(grant)) : []);
  else if (named.length > 0) consent.save([...consent.grants, ...named]);

  const allowed = consent.grants;
  const asked = asks.filter(({ grant }) => !allowed.includes(grant));
  const lines = [
    allowed.length > 0 ? `Allowed for this repository, in ${consent.file}:` : 'Nothing is allowed for this repository.',
    ...allowed.map((grant) => `  ${grant}`),
    ...(asked.length > 0 ? ['Its config asks for these. Name those that you allow:'] : []),
    ...asked.map(({ grant, effect, isOptional }) => `  ${grant}  (${isOptional ? 'optional: ' : ''}${effect})`),
  ];
  output.answer(
    () => ({ allowed, asked }),
    () => lines.join('\n'),
  );
  return EXIT.done;
}

function readAsks(place: Place): Ask[] {
  const project = accepted(readLocalProject(place));
  return asksOf(accepted(settingsFor(project, accepted(findFlow(project, null, null)))).settings.work);
}
