import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { expect, onTestFinished, test } from 'vitest';

test("GitHub's own parser accepts the workflow file that the stand-in runs", async () => {
  // The parser imports JSON without the attribute that Node demands.
  const hooks = registerHooks({
    load: (url, context, next) =>
      next(url, url.endsWith('.min.json') ? { ...context, importAttributes: { type: 'json' } } : context),
  });
  onTestFinished(() => hooks.deregister());
  const { parseWorkflow, NoOperationTraceWriter } = await import('@actions/workflow-parser');
  const errorsIn = (content) =>
    parseWorkflow({ name: 'orchestrate.yml', content }, new NoOperationTraceWriter()).context.errors.getErrors();
  const template = readFileSync(new URL('../../../templates/orchestrate.yml', import.meta.url), 'utf8');

  expect(errorsIn(template)).toEqual([]);
  expect(errorsIn(template.replace('permissions:', 'permission:'))).not.toEqual([]);
});
