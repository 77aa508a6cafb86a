import { gist } from './wording.ts';

/** Who does a box. Doubt falls to `work`: an agent given a check wastes little, and work taken for a check is lost. */
export type Kind = 'work' | 'check' | 'person' | 'delivery' | 'optional' | 'deferred';

export const WHY: Record<Exclude<Kind, 'work'>, string> = {
  check: 'it only verifies, and no open task goes with it',
  person: 'only a person can do it',
  delivery: 'a run makes its own branches, commits and pull requests',
  optional: 'it is optional; remove its * to have it done',
  deferred: 'the file puts it outside this change',
};

const WRITES =
  'add|create|write|implement|update|remove|delete|refactor|document|extend|replace|rename|move|generate|regenerate|migrate|configure|define|introduce|wire|install';
const STARTS_WRITING = new RegExp(`^((${WRITES}|fix)\\b|添加|创建|实现|编写|更新|修改)`, 'i');
const GOES_ON_TO_WRITE = new RegExp(
  `(\\band|\\bthen|[;,.:—])\\s+(${WRITES})\\s|\\b(and|then) fix (the|it|this)\\b`,
  'i',
);

const DELIVERY = [
  /^(create|open|submit|raise|file) (an? |the )?(draft |final )?(pr|pull request)($|[.,:;]| (\(|with|for|to|against|and|from|on|via|targeting)(?![a-z]))/i,
  /^(create|check ?out|switch to) (and check ?out )?(an? |the )?(new )?(feature |git )?branch($| (`|from|for|off|named))/i,
  /^(git |final )?(commit|push)($|\s?[:&+`]| (and (push|open|create)|all|everything|(the |your )?(changes|branch|work)|with (hooks|(a |conventional )?(commit )?message)|to (origin|github|remote|main))\b)/i,
  /^(merge (the )?(pr|pull request|(to|into) (main|master))|(watch|wait for|monitor) ci)\b/i,
];
const PERSON = [
  /^\[(manual|human)\]|\((manual|manually|human|by hand)( only| step)?\)|^(manual|human)( step| task| test(ing)?| verification| check| qa)?:/i,
  /^(\w+ly )?deploy (\S+ ){0,3}to (prod|production|staging)\b/i,
  /^(publish (\S+ ){0,3}to (npm|pypi|crates|the (app|play) store)|(tag|cut|announce) (the |a )?(new )?release\b)/i,
  /^(get|obtain|request|ask for|await|wait for) (\S+ ){0,3}(approval|sign-?off|review)($|[.,]| (from|by|for|on|of|before)\b)/i,
  /^(ask|meet with|demo to) (the )?(team|maintainers?|stakeholders?|legal|designers?)\b|^(sign up for|purchase|buy) /i,
];
const BY_HAND =
  /\bmanual(ly)? (\S+ )?(test|verif|qa|check|smoke|validat|confirm|inspect|run)|^(test|verify|check|confirm)\b.*\b(manually|by hand|on (an? )?(real|physical) device)|^手动(测试|验证)/i;
const CHECK = [
  /^(final |last )?checkpoint($|\s*[-–—:\d(])|^(最终)?检查点|^(最終)?チェックポイント|^确保所有测试|^运行.{0,20}测试/i,
  /^(final|full) (verification|validation|checks?)\b(?! (and|&) (polish|clean|doc))|^verification($|[:,]| (and|&) commit)/i,
  /^(re-?run|run|execute)\b(?!.*\b(in parallel|in ci|on (every|each)|automatically)\b).*(test|lint|suite|check|validat|verif|confirm|build|\bvet\b|clippy|quickstart|mypy|\btsc\b)/i,
  /^(verify|confirm)\b.*\b(that|all|no|is|are|still|pass(es)?|fails?|works?|succeeds?|builds?|compiles?|exists?|match(es)?|correctly|green|clean|tests|coverage)\b/i,
  /^(ensure|make sure|check|validate)( that)? (\S+ ){0,3}(tests?|suite|builds?|lint|linter|ci) (still )?(pass(es)?|succeeds?|(is|are) green)\b/i,
  /^(all (\S+ ){0,2})?tests (still )?pass(ing)?\b|^`[^`]+` (is )?(green|clean|passes)\b/i,
];

/** `details` are the lines under the box. */
export function kindOf(title: string, details: readonly string[] = []): Kind {
  const words = gist(title).replace(/^step \d+\w?[:.]\s*/i, '');
  const matches = (pattern: RegExp): boolean => pattern.test(words);
  if (/^~~[^~]+~~/.test(words)) return 'deferred';
  if (DELIVERY.some(matches)) return 'delivery';
  if (PERSON.some(matches)) return 'person';
  if (STARTS_WRITING.test(words) || GOES_ON_TO_WRITE.test(words)) return 'work';
  if (details.some(startsWriting)) return 'work';
  if (BY_HAND.test(words)) return 'person';
  return CHECK.some(matches) ? 'check' : 'work';
}

/** Among a section's other boxes, any "Verify ..." is a check. Standing alone, "Verify signatures" may be a feature. */
export function kindInSection(title: string, details: readonly string[]): Kind {
  const kind = kindOf(title, details);
  return kind === 'work' ? kindOf(gist(title).replace(/^(verify|confirm)\b/i, '$& that'), details) : kind;
}

export function startsWriting(text: string): boolean {
  return STARTS_WRITING.test(gist(text).replace(/^step \d+\w?[:.]\s*/i, '')) && !/^fix (any|all)\b/i.test(gist(text));
}

export function defers(heading: string): boolean {
  return /\bnot in this (change|pr)\b|^(out of scope|non-goals|deferred|future (work|enhancements|improvements))\b|\((deferred|out of scope|future)\)/i.test(
    gist(heading),
  );
}

/** Whether it speaks of tests that fail until later code is written. */
export function expectsFailure(text: string): boolean {
  const words = gist(text);
  if (/^(fix|repair|remove|skip|investigate|make)\b/i.test(words)) return false;
  return (
    /\bRED\b/.test(words) ||
    /\b(failing|red) (\S+ ){0,2}\w*(tests?|cases?|specs?)\b|\btests?[ -]first\b(?!-)|\btests? (that|which) fails?\b|\b(tests?|they) (must |should |still )?fail\b|\bmust fail (first|before)/i.test(
      words,
    )
  );
}
