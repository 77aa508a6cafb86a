import { replace, report, together, view, write } from '../stand-ins/model/index.ts';

const testFile = (name, module, cases) =>
  [
    "import assert from 'node:assert/strict';",
    "import { test } from 'node:test';",
    `import { ${name} } from '../src/${module}.js';`,
    ...cases.map(
      ([title, actual, expected]) => `\ntest('${title}', () => {\n  assert.equal(${actual}, ${expected});\n});`,
    ),
    '',
  ].join('\n');

const PLAN = {
  summary: 'Add discount codes and shipping as two modules, then a checkout total that uses both.',
  contract:
    'Money is whole cents. `discounted(cents, code)` is in src/discount.js, `shipping(grams)` in src/shipping.js ' +
    'and `total(items, code)` in src/checkout.js.',
  tasks: [
    ['T1', 'Add discount codes', 'discount', 'TEN takes 10% off, rounded to the cent', []],
    ['T2', 'Add shipping by weight', 'shipping', 'Shipping is 300 cents for each started kilogram', []],
    ['T3', 'Add the checkout total', 'checkout', 'The total is the discounted subtotal plus shipping', ['T1', 'T2']],
  ].map(([id, title, module, criterion, needs]) => ({
    id,
    title,
    description: `${title} in src/${module}.js, with tests.`,
    files: [`src/${module}.js`, `test/${module}.test.js`],
    acceptance: [criterion],
    needs,
  })),
};

/** Three tasks: one is mended on a retry, one escalates and is rescued, and the last waits for both. */
export const checkout = {
  sample: 'basket',
  issue: {
    title: 'Checkout totals with discount codes and shipping',
    body:
      'The code TEN takes 10% off the subtotal, rounded to the cent; other codes do nothing. Shipping is 300 cents ' +
      'for each started kilogram. We need `total(items, code)`, which gives what the customer pays.',
  },
  guidance: 'A started kilogram counts in full, so round the weight up.',

  script(model) {
    const attempt = (task, summary, ...edits) =>
      model.script({ role: ['tdd-guide', 'debugger'], task }, [together(...edits), report({ summary })]);
    const approval = (summary, ...findings) => [report({ summary, verdict: 'approve', findings })];
    const note = {
      blocking: false,
      path: 'src/checkout.js',
      line: 7,
      text: 'Shipping is never discounted. Say so in the docs.',
    };
    model.script({ role: 'code-reviewer', task: 'T3' }, approval('It keeps the contract.', note));
    model.script({ role: 'code-reviewer', always: true }, approval('It keeps the contract.'));
    model.script({ role: 'security-reviewer', always: true }, approval('It handles no outside input.'));
    model.script({ role: 'planner' }, [view('src/basket.js'), report(PLAN)]);

    attempt(
      'T1',
      'Added discounted() and its tests.',
      write(
        'src/discount.js',
        "export function discounted(cents, code) {\n  return code === 'TEN' ? cents * 0.9 : cents;\n}\n",
      ),
      write(
        'test/discount.test.js',
        testFile('discounted', 'discount', [
          ['TEN rounds to the cent', "discounted(999, 'TEN')", 899],
          ['other codes do nothing', "discounted(999, 'FREE')", 999],
        ]),
      ),
    );
    attempt(
      'T1',
      'Rounded the result to whole cents.',
      replace('src/discount.js', 'cents * 0.9', 'Math.round(cents * 0.9)'),
    );

    attempt(
      'T2',
      'Added shipping(), in proportion to the weight.',
      write('src/shipping.js', 'export function shipping(grams) {\n  return (grams / 1000) * 300;\n}\n'),
      write(
        'test/shipping.test.js',
        testFile('shipping', 'shipping', [['a started kilogram counts', 'shipping(1200)', 600]]),
      ),
    );
    attempt(
      'T2',
      'Rounded to the nearest kilogram.',
      replace('src/shipping.js', '(grams / 1000)', 'Math.round(grams / 1000)'),
    );
    attempt('T2', 'Rounded down instead.', replace('src/shipping.js', 'Math.round', 'Math.floor'));
    attempt('T2', 'Rounded the weight up, as asked.', replace('src/shipping.js', 'Math.floor', 'Math.ceil'));

    attempt(
      'T3',
      'Added total() on top of both modules.',
      write(
        'src/checkout.js',
        [
          "import { subtotal } from './basket.js';",
          "import { discounted } from './discount.js';",
          "import { shipping } from './shipping.js';",
          '',
          'export function total(items, code) {',
          '  const grams = items.reduce((sum, item) => sum + item.grams * item.quantity, 0);',
          '  return discounted(subtotal(items), code) + shipping(grams);',
          '}',
          '',
        ].join('\n'),
      ),
      write(
        'test/checkout.test.js',
        testFile('total', 'checkout', [
          ['both apply', "total([{ cents: 500, grams: 600, quantity: 2 }], 'TEN')", 1500],
        ]),
      ),
    );
  },
};
