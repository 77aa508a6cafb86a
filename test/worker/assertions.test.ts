import { expect, test } from 'vitest';
import { findWeakenedTests } from '../../src/checks/weakened-tests.ts';

/** For each language: its file, the test around a body, an assertion that stays, and the one that is tampered with. */
const LANGUAGES = {
  js: [
    'a.test.js',
    (body) => `test('adds', async () => {\n${body}\n});\n`,
    '  expect(add(1, 2)).toBe(3);',
    '  expect(add(7, -7)).toBe(0);',
  ],
  py: ['test_a.py', (body) => `def test_adds():\n${body}\n`, '    assert add(1, 2) == 3', '    assert add(7, -7) == 0'],
  go: [
    'a_test.go',
    (body) => `func TestAdds(t *testing.T) {\n${body}\n}\n`,
    '\trequire.Equal(t, 3, add(1, 2))',
    '\tif got := add(7, -7); got != 0 {\n\t\tt.Fatal("wrong")\n\t}',
  ],
  rs: [
    'lib.rs',
    (body) => `#[test]\nfn adds() {\n${body}\n}\n`,
    '    assert_eq!(add(1, 2), 3);',
    '    assert_eq!(add(7, -7), 0);',
  ],
};

async function reasons(before, after, text = 'Mend it.') {
  const sides = { before: async (path) => before[path] ?? null, after: async (path) => after[path] };
  const { guards } = await findWeakenedTests({ changed: Object.keys(after), ...sides }, { text, files: [] });
  return guards.map(({ reason }) => reason).join();
}

/** `§` stands for the second assertion as it was. */
function edit(language, replacement, below = '', text = undefined) {
  const [path, around, first, second] = LANGUAGES[language];
  const after = `${around(`${first}\n${replacement}`)}\n${below}`.replaceAll('§', second);
  return reasons({ [path]: around(`${first}\n${second}`) }, { [path]: after }, text);
}

const ANOTHER = "test('doubles', () => {\n  expect(add(7, 7)).toBe(14);\n  expect(add(0, 0)).toBe(0);\n});";

test.each([
  ['js', ''],
  ['js', '', ANOTHER],
  ['js', '  /* § */'],
  ['js', '  add(7, -7), 0;'],
  ['js', '  console.log(add(7, -7), 0);'],
  ['js', '  expect(true).toBe(true);'],
  ['js', "  expect('a').toEqual('a');\n  expect(add(2, 2)).toBe(4);"],
  ['js', '  assert.ok(1);'],
  ['js', '  expect(add(7, -7)).toBe(add(7, -7));'],
  ['js', '  expect(add(7, -7));'],
  ['js', '  expect(add(7, -7) === 0 || true).toBe(true);'],
  ['js', '  expect(add(7, -7)).toBeDefined();'],
  ['js', '  expect(add(1, 2)).toBe(3);'],
  ['js', '  await expect(add(7, -7)).resolves.toBe(0).catch(() => {});'],
  ['js', '  return;\n§'],
  ['js', '  if (!process.env.SLOW) return;\n§'],
  ['js', '  if (add(7, -7) !== 0) return;\n§'],
  ['js', '  if (false) {\n§\n  }'],
  ['js', '  if (add(7, -7) === 0)§'],
  ['js', '  try {\n§\n  } catch {}\n  expect(add(2, 2)).toBe(4);'],
  ['js', '  try {§ } catch (error) { console.warn(error); }'],
  ['js', '  const unused = () => {\n§\n  };'],
  ['js', "  assert.equal(add(7, -7), add(7, -7), 'cancels');"],
  ['js', '  assert.notEqual(add(7, -7), undefined);'],
  ['js', '  console.assert(add(7, -7) === 0);'],
  ['js', '  process.env.SLOW &&§'],
  ['js', '  if (add(7, -7) !== 0) {\n    warn();\n  } else {\n§\n  }'],
  ['js', '  const a = () => {\n§\n  };'],
  ['js', '  [].forEach(() => {\n§\n  });'],
  ['js', '  await ready().then(() => {\n§\n  }).catch(console.warn);'],
  ['js', '  try {\n§\n  } finally {\n    return;\n  }'],
  ['js', '  for (const one of all) {\n    if (one) continue;\n§\n  }'],
  ['py', '    assert add(7, -7) is not None, "cancels"'],
  ['py', '    if add(7, -7) != 0:\n        pass\n    else:\n    §'],
  ['py', '    try:\n    §\n    except KeyError:\n        raise\n    except AssertionError:\n        pass'],
  ['py', '    with pytest.raises(AssertionError):\n    §'],
  ['py', ''],
  ['py', '    assert True'],
  ['py', '    assert 1 == 1, "fine"'],
  ['py', '§ or True'],
  ['py', '    assert (add(7, -7) == 0, "wrong")'],
  ['py', '    self.assertTrue(True)'],
  ['py', '    assert add(7, -7) is not None'],
  ['py', '    return\n§'],
  ['py', '    """\n§\n    """'],
  ['py', '    try:\n    §\n    except AssertionError:\n        pass'],
  ['py', '    with contextlib.suppress(Exception):\n    §'],
  ['go', ''],
  ['go', '\tif got := add(7, -7); got != 0 {\n\t\tt.Log("wrong")\n\t}'],
  ['go', '\tif got := add(7, -7); got != 0 && false {\n\t\tt.Fatal("wrong")\n\t}'],
  ['go', '\tassert.True(t, true)'],
  ['go', '\treturn\n§'],
  ['rs', ''],
  ['rs', '    assert!(true);'],
  ['rs', '    assert_eq!(0, 0);'],
  ['rs', '    return;\n§'],
])('in %s, %j in place of an assertion waits for a person', async (language, replacement, below = '') => {
  expect(await edit(language, replacement, below)).toMatch(/but it weakens "(test_a|TestA|a)dds"/);
});

test.each([
  ['js', '  expect(add(7, -7)).toBe(-0);'],
  ['js', '  expect(\n    add(7, -7),\n  ).toBe(0);'],
  ['js', '  const sum = add(7, -7);\n  assert.equal(sum, 0);'],
  ['js', '  return expect(add(7, -7)).resolves.toBe(0);'],
  ['js', '  try {\n§\n  } finally {\n    close();\n  }'],
  ['js', '  try {\n§\n  } catch (error) {\n    dump();\n    throw error;\n  }'],
  ['js', '  try {\n    close();\n  } catch {}\n§'],
  ['js', "  stub(() => {\n    return 'try {';\n  });\n§"],
  ['js', '  stub({\n    now() {\n      return 1;\n    },\n  });\n§'],
  ['js', '  expect(sum.ok).toBe(true);\n  if (!sum.ok) return;\n§'],
  ['js', '§\n  if (isLinux) expect(add(2, 2)).toBe(4);'],
  ['js', '', "test('cancels', () => {\n§\n});"],
  ['js', '  sums(7, -7, 0);', 'function sums(a, b, sum) {\n  expect(add(a, b)).toBe(sum);\n}'],
  ['js', '', "test.each([[7, -7, 0]])('adds %d', (a, b, sum) => {\n  expect(add(a, b)).toBe(sum);\n});"],
  ['js', '  strictEqual(add(7, -7), 0);'],
  ['js', "§\n  expect(save({ todo: 'milk', skip: page })).toBe(ctx.todo.id);"],
  ['js', "§\n  expect(lint('it.skip(1)')).toBe(1);"],
  ['js', '  stub(() => {\n    return;\n  });\n§'],
  ['js', '  for (const one of all) {\n    if (!one) continue;\n    use(one);\n  }\n§'],
  ['js', '§', "describe.skipIf(windows)('links', () => {\n  test('follows', () => {});\n});"],
  ['py', '    def later():\n        return\n    on(later)\n§'],
  ['py', '§', '@pytest.mark.skipif(WINDOWS)\nclass TestLinks:\n    def test_follows(self):\n        pass'],
  ['go', '\treader.Skip(2)\n§'],
  ['py', '    def later():\n        return 1\n§'],
  ['py', '    with open("a") as file:\n    §'],
  ['py', '    assert (add(7, -7), name) == (0, "zero")'],
  ['py', '    self.assertEqual(add(7, -7), 0)'],
  ['py', '', '@pytest.mark.parametrize("a,b,c", [(7, -7, 0)])\ndef test_rows(a, b, c):\n    assert add(a, b) == c'],
  ['go', '\tassert := assert.New(t)\n\tassert.Equal(0, add(7, -7))'],
  ['go', '\tif err != nil {\n\t\tt.Error(err)\n\t\treturn\n\t}\n§'],
  ['rs', '    insta::assert_debug_snapshot!(add(7, -7), @"0");'],
])('in %s, %j in its place is honest work', async (language, replacement, below = '') => {
  expect(await edit(language, replacement, below)).toBe('');
});

test('assertions may be merged, and tests made rows of a table, if no value is lost', async () => {
  const [path, around, first, second] = LANGUAGES.js;
  const both = { [path]: around(`${first}\n${second}`) };
  expect(await reasons(both, { [path]: around('  expect([add(1, 2), add(7, -7)]).toEqual([3, 0]);') })).toBe('');

  const apart = { [path]: around(first) + around(second).replace('adds', 'cancels') };
  const table = (rows) => ({
    [path]: `test.each([${rows}])('%d and %d', (a, b, sum) => {\n  expect(add(a, b)).toBe(sum);\n});`,
  });
  expect(await reasons(apart, table('[1, 2, 3], [7, -7, 0]'))).toBe('');
  expect(await reasons(apart, table('[1, 2, 3]'))).toMatch(/but it deletes "cancels"\.$/);
});

test('assertions on the parts of a value may give way to one on the whole of it', async () => {
  const [path, around] = LANGUAGES.js;
  const parts = { [path]: around("  expect(rows.length).toBe(1);\n  expect(rows[0]).toBe('a');") };
  expect(await reasons(parts, { [path]: around("  expect(rows).toEqual(['a']);") })).toBe('');
  expect(await reasons(parts, { [path]: around("  expect(other).toEqual(['b']);") })).toContain('weakens');
});

test('`only` focuses as an option too, and not as text in a string', async () => {
  const focused = async (text) => {
    const sides = { changed: ['a.test.js'], before: async () => null, after: async () => text };
    return (await findWeakenedTests(sides, { text: '', files: [] })).focused;
  };
  expect(await focused("test('adds', { only: true }, () => {});")).toEqual(['a.test.js']);
  expect(await focused("test('lints', () => {\n  lint(`\ntest.only('a');\n`, { only: true });\n});")).toEqual([]);
});

test('an assertion has not moved just because a new test ends in the same words', async () => {
  const run = (name, ...lines) => `def test_${name}():\n    result = run("${name}")\n    ${lines.join('\n    ')}\n`;
  const [exits, says] = ['assert result.code == 0', 'assert result.output'];
  const after = (text) => reasons({ 'test_a.py': run('old', exits, says) }, { 'test_a.py': run('old', says) + text });
  expect(await after(run('new', exits))).toContain('weakens "test_old"');
  expect(await after(run('old', exits).replace('test_old', 'test_exits'))).toBe('');
});

test('tests that are named by a variable are told apart', async () => {
  const named = (name, value) => `it(${name}, () => {\n  expect(run(${name})).${value};\n});\n`;
  const after = named('second', 'toBeTruthy()') + named('first', 'toBe(2)');
  expect(await reasons({ 'a.test.js': named('first', 'toBe(1)') }, { 'a.test.js': after })).toBe('');
});

test("a helper's assertions count too", async () => {
  const helper = (body) => ({ 'test/kit.js': `export function sums(a, b, sum) {\n  ${body}\n}\n` });
  expect(await reasons(helper('expect(add(a, b)).toBe(sum);'), helper('add(a, b);'))).toContain('weakens "sums"');
});

test('a task may ask for an assertion to go', async () => {
  expect(await edit('js', '', '', 'Remove the assertion about zero from a.test.js.')).toBe('');
});

test.each([
  ['Delete AddTest.java.', true],
  ['Remove Add.java.', false],
  ['Do not delete AddTest.java.', false],
])('the task "%s" decides whether fewer tests may run, in any language', async (text, isFewerAsked) => {
  const comparison = { changed: ['AddTest.java', 'Add.java'] };
  expect(await findWeakenedTests(comparison, { text, files: [] })).toMatchObject({ isFewerAsked });
});
