import { expect, test } from 'vitest';
import { workflowFindings } from '../../src/doctor/workflow.ts';
import { readWorkflow } from '../../src/doctor/workflow-file.ts';
import { template } from './kit.ts';

test.each([
  ['    if: inputs.job', '    name: Agents\n    if: inputs.job', 'is called `Agents`'],
  ['      job:\n', '      task:\n', 'no `workflow_dispatch` input named `job`'],
  [/^run-name:.*\n/m, '', 'title does not end with its job'],
  ['    needs: work\n', '', 'does not follow the worker'],
  ['mode: work', 'mode: play', 'No job runs the Action with `mode: work`'],
  ['uses: owner/', 'uses: OWNER/', 'placeholder'],
  ['contents: read', 'contents: write', 'runs the agents and can write (`contents`)'],
  ['      statuses: write\n', '', '`control` lacks `statuses: write`'],
  ['mode: work', 'mode: work\n          project-token: x', 'runs the agents and holds `project-token`'],
  ['mode: control', 'anthropic-api-key: x\n          mode: control', 'can write and holds `anthropic-api-key`'],
  ['mode: work', 'mode: work\n          anthropic-federation-rule-id: x', 'cannot sign in by federation'],
  [/ {2}schedule:\n.*\n/, '', 'no `schedule` trigger'],
])('%j changed to %j: %s', (from, to, saw) => {
  const findings = workflowFindings(readWorkflow(template().replace(from, to)));
  expect(findings.filter(({ outcome }) => outcome !== 'passed')).toMatchObject([
    { saw: expect.stringContaining(saw), fix: expect.any(String) },
  ]);
});

test('a file that is no workflow is a problem, with its place', () => {
  expect(readWorkflow('jobs: [').problem).toContain('line 1');
  expect(readWorkflow('name: x').problem).toContain('at jobs');
});
