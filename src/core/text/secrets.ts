import { passwordsIn } from './passwords.ts';

/** Keys and tokens whose issuers give them a shape of their own. */
const TOKEN_SHAPES = [
  /\bgh[pousr]_[\w.-]{30,}/,
  /\bgithub_pat_\w{40,}/,
  /\bglpat-[\w-]{20,}/,
  /\bsk-(ant|proj|svcacct)-[\w-]{20,}/,
  /\b[rs]k_live_\w{20,}/,
  /\bnpm_[A-Za-z0-9]{36}\b/,
  /\bpypi-AgE[\w-]{50,}/,
  /\bhf_[A-Za-z]{34}\b/,
  /\b(AKIA|ASIA)[A-Z0-9]{16}\b/,
  /(?<=secret_?access_?key['"]? ?[:=] ?['"]?)[A-Za-z0-9/+]{40}(?![\w/+])/i,
  /\bAIza[\w-]{35}\b/,
  /\bGOCSPX-[\w-]{28}/,
  /\bxox[abprs]-[\w-]{20,}/,
  /(?<=hooks\.slack\.com\/services\/)T\w+\/B\w+\/\w{24}/,
  /\bSG\.[\w-]{22}\.[\w-]{43}/,
  /\bshp(at|ca|pa|ss)_[a-f0-9]{32}\b/,
  /\bdo[opr]_v1_[a-f0-9]{64}\b/,
];
const KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY( BLOCK)?-----/;
/** The header and the lines of the key, also as a string in code or JSON holds them. */
const PRIVATE_KEY = new RegExp(`${KEY_HEADER.source}[^-]{0,20000}`, 'g');
const KEY_LINE = /(?<!\\)[A-Za-z0-9+/]{40,}/g;
const MADE_UP = /example|sample|dummy|fake|placeholder|redacted|your|test[_-]|[_-]test|(.)\1{5}|123456|abcdef/i;

export function looksLikeSecret(text: string): boolean {
  return [...TOKEN_SHAPES, KEY_HEADER].some((shape) => shape.test(text));
}

/** The values themselves, a private key line by line, without those that are plainly made up. */
export function secretsIn(text: string, path = ''): string[] {
  const tokens = TOKEN_SHAPES.flatMap((shape) => text.match(new RegExp(shape, `${shape.flags}g`)) ?? []);
  const keyLines = (text.match(PRIVATE_KEY) ?? []).flatMap((key) => key.match(KEY_LINE) ?? []);
  return [...new Set([...tokens, ...keyLines, ...passwordsIn(text, path)])].filter((value) => !MADE_UP.test(value));
}

export function maskSecretShapes(text: string): string {
  return [...TOKEN_SHAPES, KEY_HEADER].reduce(
    (masked, shape) => masked.replace(new RegExp(shape, `${shape.flags}g`), '***'),
    text,
  );
}
