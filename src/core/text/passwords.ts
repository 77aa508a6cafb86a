import { isTestLike } from '../repository/test-paths.ts';

const IN_URL = /:\/\/(?<user>[^\s:/@'"`]{0,100}):(?<value>(?!\d+[?#])[^\s/@'"`]{6,200})@(?<host>[\w.[\]-]{1,253})/g;
/** No API key: many are meant to be published, and a finding cannot be approved. */
const NAME = '(?:pass(?:word|wd|phrase)|pwd|(?<=[_.])pass|secret(?:_?key)?)';
/** Formatters line values up in a column. */
const PAD = '[ \\t]{0,40}';
const ASSIGNED = [
  RegExp(
    String.raw`${NAME}(?:['"]\]?)?(?:: ?(?:str|string|&str))?${PAD}(?::=|=>|=\r?\n|[:=])${PAD}(['"\x60])(?<value>[^\s'"\x60\\]{8,200})\1`,
    'gi',
  ),
  // A part of a connection string or of a URL's query.
  /(?<=[;?&] ?|=\S{0,100}[^\s,] )(?:password|pwd)=(?<value>[^\s;&'"`\\]{8,200})(?=[\s;&'"`]|$)/gi,
];
/** Where a value needs no quotes. */
const SETTINGS_FILE =
  /(^|\/)(\.env[^/]*|Dockerfile[^/]*|\.github\/workflows)$|\.(env|ya?ml|ini|cfg|conf|properties|sh)$/;
const SETTING = RegExp(String.raw`${NAME}(?:${PAD}=|: )${PAD}(?<value>[^\s'"\\]{8,200})(?=\s|$)`, 'gi');

const FOR_SHOW =
  /(^|[/._-])(examples?|samples?|templates?|mocks?|demos?|seeds?|docs?|stories|locales?|i18n)([/._-]|$)|\.(mdx?|rst|snap)$/i;
const NEARBY_HOST =
  /^(127\.|0\.0\.0\.0|\[|host\.docker\.internal$)|(^|\.)(localhost|test|invalid|local)$|example|your|^(my[\w-]*|host(name)?|server|domain|proxy)\.\w+$/i;
/** As a container is named beside the one that uses it. */
const SERVICE = /^(?!host$)[\w-]+$/;
const STAND_IN =
  /[<>{}[\]()]|^[$%!*&~@/`]|^\+.*\+$|[^ -\u024f]|argon2|\$[A-Z_]{3}|%[sdvw]|\.\.\.|\*\*|xxx|:\/\/|change|replace|insert|here$|secret|test|mock|demo|local|^dev|default|invalid|wrong|foo|^my|hunter2|qwerty|abc123/i;
/** What is left of `Password1!`, `db_pass` or `admin123` without these and its digits is nothing. */
const STOCK_WORDS =
  /p[a@]ss(?:w[o0]r?d)?|pwd|user(?:name)?|admin|root|guest|postgres(?:ql)?|mysql|mongo|redis|minio|token|auth|api|key|app|db|some|the|new|old|strong|secure|super|oauth|basic|confirm|current|repeat|input|field|[\W\d_]/gi;
/** A name or a path, such as `env.DB_PASSWORD_V2` or `auth-v2`, which says where a secret is kept. */
const REFERENCE =
  /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$|^[a-zA-Z]+\d{0,3}([_./:-]+[a-zA-Z]+\d{0,3})+$|^(\^|\w+:(\S+@)?)?\d+(\.\d+)+/;

/** Small words and numbers with marks between them, such as `wildcard-tls-2024` or `required|min:8`. */
function isPhrase(value: string): boolean {
  const parts = value.split(/[_./:|,-]+/);
  return parts.length > 1 && parts.every((part) => /^[a-z]*(\d+[a-z]*)?$/.test(part));
}

/** It changes between small letters, capitals and digits more often than words do. */
function looksGenerated(value: string): boolean {
  const runs = value.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
  return value.length >= 12 && runs >= value.length * 0.4;
}

const isStandIn = (value: string): boolean => STAND_IN.test(value) || value.replace(STOCK_WORDS, '').length < 3;

/** Passwords have no shape of their own, so they are known by where they stand: in a URL, or after a telling name. */
export function passwordsIn(text: string, path: string): string[] {
  const isForShow = isTestLike(path) || FOR_SHOW.test(path);
  const inUrls = [...text.matchAll(IN_URL)].flatMap(({ groups: { user, value = '', host = '' } = {} }) => {
    if (value === user || isStandIn(value) || NEARBY_HOST.test(host)) return [];
    const doubts = Number(isForShow) + Number(SERVICE.test(host));
    if (doubts > Number(looksGenerated(value))) return [];
    // Masked alone, a plain word would be refused wherever else it stands.
    return /^[a-z]{1,11}$/i.test(value) ? `${value}@${host}` : value;
  });
  const patterns = isForShow ? [] : [...ASSIGNED, ...(SETTINGS_FILE.test(path) ? [SETTING] : [])];
  const assigned = patterns
    .flatMap((pattern) => [...text.matchAll(pattern)].map(({ groups }) => groups?.value ?? ''))
    .filter((value) => /\d/.test(value) && /[a-z]/i.test(value))
    .filter((value) => !isStandIn(value) && !REFERENCE.test(value) && !isPhrase(value));
  return [...inUrls, ...assigned];
}
