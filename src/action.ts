import { getInput, setFailed } from '@actions/core';
import { messageOf } from './core/text/errors.ts';
import { keepSchemasUncompiled } from './quick-schemas.ts';

keepSchemasUncompiled();

// Each mode loads only its own code: the controller's job never even reads the model's client.
try {
  const mode = getInput('mode', { required: true });
  if (mode === 'control') await (await import('./action/control.ts')).runControl();
  else if (mode === 'work') await (await import('./action/work.ts')).runWork();
  else setFailed(`The input \`mode\` is \`control\` or \`work\`, not \`${mode}\`.`);
} catch (error) {
  setFailed(messageOf(error));
}
