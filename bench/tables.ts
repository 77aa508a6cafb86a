import { meets, TARGETS } from './targets.ts';

const shown = (value) => (typeof value === 'number' ? String(Number(value.toFixed(3))) : (value ?? ''));

function table(rows) {
  const cells = rows.map((row) => row.map(shown));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function detailTable([title, rows]) {
  const columns = [...new Set(Object.values(rows).flatMap(Object.keys))];
  return table([
    [title, ...columns],
    ...Object.entries(rows).map(([name, row]) => [name, ...columns.map((key) => row[key])]),
  ]);
}

export function tables({ detail, ...figures }) {
  const rows = Object.entries(figures).map(([key, value]) => {
    const { least, most, what } = TARGETS[key];
    return [key, value, least ? `at least ${least}` : `at most ${most}`, meets(key, value) ? 'met' : 'MISSED', what];
  });
  return [...Object.entries(detail).map(detailTable), table([['key', 'measured', 'target', '', ''], ...rows])].join(
    '\n\n',
  );
}
