import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '../../src/checks/browser/chromium.ts';
import { identityOf, typeOf } from '../../src/checks/browser/report.ts';
import { readConfig } from '../../src/core/config/schema.ts';
import { checksOfTask } from '../../src/core/job/browser.ts';
import { passesAll } from '../../src/core/job/checks.ts';
import { imageRules, imageTokens } from '../stand-ins/model/images.ts';

const TEST = { name: 'test', run: 'true', timeoutMinutes: 1 };
const pagesFor = (description, checks = [TEST]) => checksOfTask(checks, { description }).at(-1).pages?.urls;

test('a Test URL adds a check that the task must pass, if it is on localhost', () => {
  for (const label of ['Test URL: ', '- **Test URL:** ', '## Test URL\n\n']) {
    expect(pagesFor(`Do it.\n${label}http://localhost:5173/hours.`)).toEqual(['http://localhost:5173/hours']);
  }
  for (const host of ['example.invalid', 'localhost.example.invalid', 'localhost@example.invalid']) {
    expect(pagesFor(`Test URL: http://${host}/`)).toBeUndefined();
  }
  const description = 'Test URL: http://localhost:5173/';
  const own = { ...TEST, name: 'browser' };
  expect(checksOfTask([own], { description })).toEqual([own]);
  expect(passesAll(checksOfTask([TEST], { description }), { checks: [{ ...TEST, outcome: 'passed' }] })).toBe(false);
});

test('the config takes only pages on localhost', () => {
  const problem = (keys) => readConfig(`browser: { ${keys} }`, 'config.yml').problem;
  expect(problem('url: "http://localhost:3000", pages: [/cart]')).toBeUndefined();
  expect(problem('url: "https://example.invalid/"')).toContain('Write a URL on localhost');
  expect(problem('url: "http://localhost:3000", pages: [//example.invalid]')).toContain('more paths');
});

test('an error is known again under another port, hash and line, and a different one is not', () => {
  const identity = (text) => identityOf({ kind: 'console', url: 'http://localhost/', text, at: '' });
  expect(identity('x at http://localhost:3000/index-BxK2_a9Q.js?t=1:10:5')).toBe(
    identity('x at http://localhost:4000/index-Dq7-mmZp.js?t=2:31:2'),
  );
  expect(identity('404 for /main.3f2a9c1b7d.css')).toBe(identity('404 for /main.aa01b2c3d4.css'));
  expect(identity('404 for /page-checkout.js')).not.toBe(identity('404 for /page-settings.js'));
  expect(identity('status 404 for /a')).not.toBe(identity('status 500 for /a'));
});

test('a failed request names the failure, even beside an exception', () => {
  const exception = { kind: 'exception', text: 'TypeError' };
  expect(typeOf([exception])).toBe('console_errors');
  expect(typeOf([exception, { kind: 'request', text: 'status 404' }])).toBe('network_errors');
  expect(typeOf([{ kind: 'page', text: 'page.goto: Timeout 45000ms exceeded.' }])).toBe('timeout');
});

test('Chrome is found through its link, and only a folder that is its own is shown', () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'chrome-')));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  mkdirSync(join(root, 'chrome'));
  for (const name of ['chrome/google-chrome', 'chrome/resources.pak', 'wrapper'])
    writeFileSync(join(root, name), '', { mode: 0o755 });
  symlinkSync('chrome/google-chrome', join(root, 'google-chrome'));
  vi.stubEnv('PATH', root);
  expect(findChromium(null).visible[0]).toBe(join(root, 'chrome'));
  expect(findChromium('wrapper').visible[0]).toBe(join(root, 'wrapper'));
  expect(findChromium('chromium')).toBeNull();
});

test('the scripted model counts a picture by its pixels, and refuses a bad one', () => {
  const gif = (width, media_type = 'image/gif') => {
    const header = Buffer.from('GIF89a\0\0\0\0');
    header.writeUInt16LE(width, 6);
    header.writeUInt16LE(750, 8);
    return { type: 'image', source: { type: 'base64', media_type, data: header.toString('base64') } };
  };
  const refusal = (content, role = 'user') => imageRules({ messages: [{ role, content }] }).next().value;
  expect(imageTokens(gif(1000))).toBe(1000);
  expect(refusal([gif(8000)])).toBeUndefined();
  expect(refusal([gif(8001)])).toContain('8000 pixels');
  expect(refusal(Array(21).fill(gif(2001)))).toContain('2000 pixels');
  expect(refusal([gif(10, 'image/png')])).toContain('not image/png');
  expect(refusal([gif(10)], 'assistant')).toContain('user turn');
});
