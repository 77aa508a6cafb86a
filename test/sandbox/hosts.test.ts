import { lookup } from 'node:dns/promises';
import { expect, test, vi } from 'vitest';
import { AllowedHosts, Refused } from '../../src/sandbox/hosts.ts';

// These tests ask for a decision alone: nothing is looked up and nothing is connected to.
vi.mock('node:dns/promises');

const PUBLIC = '192.0.2.1';
const INTRANET = '10.0.0.1';

async function decide(entries, host, port, addresses = [PUBLIC], publicOnly = []) {
  vi.mocked(lookup).mockResolvedValue(addresses.map((address) => ({ address })));
  try {
    return (await new AllowedHosts(entries, publicOnly).resolve({ host, port })).map(({ address }) => address);
  } catch (error) {
    if (error instanceof Refused) return 'refused';
    throw error;
  }
}

test.each([
  [[], 'registry.npmjs.org', 443, true],
  [[], 'registry.npmjs.org', 80, false],
  [[], 'registry.npmjs.org.other.test', 443, false],
  [['Site.Test'], 'site.test', 443, true],
  [['site.test'], 'site.test', 80, true],
  [['site.test'], 'site.test', 22, false],
  [['site.test'], 'www.site.test', 443, false],
  [['site.test:8443'], 'site.test', 8443, true],
  [['site.test:8443'], 'site.test', 443, false],
  [['*.site.test'], 'a.b.site.test', 443, true],
  [['*.site.test'], 'site.test', 443, false],
  [['*.site.test'], 'othersite.test', 443, false],
  [['site.test'], PUBLIC, 443, false],
  [[`${PUBLIC}:443`], PUBLIC, 443, true],
])('with %j listed, %s:%i is allowed: %s', async (entries, host, port, allowed) => {
  expect(await decide(entries, host, port)).toEqual(allowed ? [PUBLIC] : 'refused');
});

test('a name listed in full may be on the intranet, and one matched by a star may not', async () => {
  expect(await decide(['a.site.test'], 'a.site.test', 443, [INTRANET])).toEqual([INTRANET]);
  expect(await decide(['*.site.test'], 'a.site.test', 443, [INTRANET])).toBe('refused');
  expect(await decide(['*.site.test'], 'a.site.test', 443, [INTRANET, PUBLIC])).toEqual([PUBLIC]);
});

test("on a user's machine a name leads to the intranet only once they have allowed it", async () => {
  const entries = ['a.site.test'];
  expect(await decide(entries, 'a.site.test', 443, [INTRANET, PUBLIC], entries)).toEqual([PUBLIC]);
  expect(await decide(entries, 'a.site.test', 443, [INTRANET], entries)).toBe('refused');
  await expect(new AllowedHosts(entries, entries).resolve({ host: 'a.site.test', port: 443 })).rejects.toThrow(
    '`orchestrate allow a.site.test`',
  );
});

test.each(['127.0.0.2', '::1', '::ffff:127.0.0.1', '0.0.0.0'])('no name may lead to %s', async (address) => {
  expect(await decide(['site.test'], 'site.test', 443, [address])).toBe('refused');
});

test.each(['', '*', 'https://site.test', 'site.test/path', 'site.test:0', 'site.test:70000', 'a.*.test'])(
  'the entry %j is refused with the forms that work',
  (entry) => {
    expect(() => new AllowedHosts([entry])).toThrow(/`network:` in .github\/orchestrate.yml lists .* Write `name`/);
  },
);

test.each(['localhost', '127.0.0.1', '[::1]', '2130706433', '*.localhost:80'])('%s needs to be exact', (entry) => {
  expect(() => new AllowedHosts([entry])).toThrow('with its port');
});
