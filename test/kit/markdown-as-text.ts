import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';

// The bundle holds the roles' markdown files as text; running the source needs the same.
registerHooks({
  load(url, context, next) {
    if (!url.endsWith('.md')) return next(url, context);
    const source = `export default ${JSON.stringify(readFileSync(new URL(url), 'utf8'))}`;
    return { format: 'module', source, shortCircuit: true };
  },
});
