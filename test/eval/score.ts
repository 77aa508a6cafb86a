import { stripVTControlCharacters } from 'node:util';
import { dollars } from '../../src/core/run/money.ts';

const WIDTHS = [20, 10, 7, 8, 10, 9];
const line = (...cells) => cells.map((cell, index) => `${cell}`.padEnd(WIDTHS[index] ?? 0)).join('');

export const HEADING = line('Task', 'Flow', 'Gate', 'Hidden', 'Attempts', 'Dollars', 'Result');

export function row({ name, flow, solved, gateGreen, hiddenPassed, attempts, costUsd, reason }) {
  const why = gateGreen ? 'green but wrong' : stripVTControlCharacters(reason).split('\n', 1)[0];
  const result = solved ? 'solved' : `not solved: ${why}`;
  return line(
    name,
    flow,
    gateGreen ? 'green' : 'shut',
    hiddenPassed ? 'pass' : 'fail',
    attempts,
    dollars(costUsd),
    result,
  );
}

export function score(results) {
  const sum = (of) => results.reduce((total, result) => total + Number(of(result)), 0);
  const solved = sum((result) => result.solved);
  return {
    total: results.length,
    solved,
    solvedShare: solved / results.length,
    greenButWrong: sum((result) => result.gateGreen && !result.hiddenPassed),
    attempts: sum((result) => result.attempts),
    costUsd: sum((result) => result.costUsd),
  };
}

export const summary = ({ total, solved, solvedShare, greenButWrong, attempts, costUsd }) =>
  [
    `Solved: ${solved} of ${total} (${Math.round(solvedShare * 100)}%)`,
    `Gate green, hidden tests failed: ${greenButWrong}`,
    `Attempts: ${attempts}`,
    `Dollars: ${dollars(costUsd)}`,
  ].join('\n');
