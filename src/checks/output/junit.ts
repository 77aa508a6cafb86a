import { parser } from 'sax';
import { failedTest, type TestReading } from './reading.ts';

const MAX_DEPTH = 64;
const TEXT_CHARACTERS = 8000;

interface Case {
  attributes: Record<string, string>;
  outcome: 'passed' | 'failed' | 'skipped';
  message: string;
  text: string;
}

/** Null unless it is a JUnit report. One that is cut short is not whole. No DTD is read, so no entity of one expands. */
export function readJunit(xml: string, clean: (text: string) => string): TestReading | null {
  const cases: Case[] = [];
  let root: string | null = null;
  let open: Case | null = null;
  let inFailure = false;
  let isWhole = true;

  const sax = parser(true, { strictEntities: true, maxTagDepth: MAX_DEPTH });
  sax.onerror = (error) => {
    throw error;
  };
  sax.onopentag = ({ name, attributes }) => {
    root ??= name;
    if (name === 'testcase') open = { attributes, outcome: 'passed', message: '', text: '' };
    if (open && name === 'skipped' && open.outcome === 'passed') open.outcome = 'skipped';
    inFailure = name === 'failure' || name === 'error';
    if (inFailure && open) Object.assign(open, { outcome: 'failed', message: attributes.message ?? '' });
    else if (inFailure) isWhole = false;
  };
  sax.ontext = (text) => {
    if (open && inFailure) open.text += text;
  };
  sax.oncdata = sax.ontext;
  sax.onclosetag = (name) => {
    inFailure = false;
    if (name !== 'testcase' || !open) return;
    cases.push(open);
    open = null;
  };
  try {
    sax.write(xml).close();
  } catch {
    isWhole = false;
  }
  if (root !== 'testsuites' && root !== 'testsuite') return null;

  const having = (wanted: Case['outcome']): Case[] => cases.filter(({ outcome }) => outcome === wanted);
  const failed = having('failed').map(({ attributes: { classname, name, file, line }, message, text }) =>
    failedTest(
      clean([classname, name].filter(Boolean).join(' › ')),
      clean(text.includes(message) ? text : `${message}\n${text}`).slice(0, TEXT_CHARACTERS),
      file ? [{ path: clean(file), line: Number(line) || 1 }] : [],
    ),
  );
  const counts = { passed: having('passed').length, failed: failed.length, skipped: having('skipped').length };
  return { failed, counts: isWhole ? counts : null, isWhole };
}
