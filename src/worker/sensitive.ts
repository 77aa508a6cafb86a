import type { Domain } from '../core/job/team.ts';
import { fit } from '../core/text/text.ts';
import { domainFinder } from './domains.ts';
import { type FileDiff, isLockfile } from './git/diff.ts';

const words = (list: string): RegExp => new RegExp(`\\b(${list})s?\\b`);

/** A word in a path is a strong sign. In a line it must be unmistakable, so `token`, `session` and `key` are not here. */
const SUBJECTS = [
  {
    name: 'authentication',
    inPath: words(
      'auth[nz]?|oauth|oidc|saml|sso|jwt|log ?in|logout|sign ?in|sign ?up|rbac|acl|mfa|totp|authori[sz]er?',
    ),
    anywhere: words(
      'authenticat(e|or|ion)|authori[sz]ation|password|passwd|bcrypt|scrypt|argon|pbkdf|jwt|o ?auth|csrf|(access|refresh|bearer|auth) ?token',
    ),
  },
  {
    name: 'payments',
    inPath: words('payment|billing|stripe|pay ?pal|invoice|refund|payout'),
    anywhere: words('credit ?card|card ?number|cvv|iban|payment ?(intent|method)'),
  },
  {
    name: 'personal data',
    inPath: words('gdpr|privacy|personal ?data'),
    anywhere: words('pii|ssn|social ?security|date ?of ?birth|passport ?number'),
  },
  {
    name: 'secrets',
    inPath: words('secret|credential|crypto|encrypt(ion)?|keystore|keychain|pem'),
    anywhere: words('(api|secret|private|signing) ?key|(client|webhook) ?secret'),
  },
];

const NOT_CODE = /\.(md|mdx|markdown|rst|adoc|txt|snap|svg|png|jpe?g|gif|webp|s?css|map)$/i;
const ENV_FILE = /(^|\/)\.env(\.[^/]*)?$/;

/** Why a change must have both reviewers. Null if it need not. */
export function whySensitive(files: FileDiff[], domains: Domain[]): string | null {
  const domainOf = domainFinder(domains);
  for (const file of files) {
    for (const path of new Set([file.path, file.oldPath])) {
      const domain = domainOf(path);
      const reason = domain?.sensitive ? `is in the sensitive domain ${domain.name}` : byWords(path, file.changedText);
      if (reason) return fit(`${path} ${reason}.`, 500);
    }
  }
  return null;
}

function byWords(path: string, lines: string[]): string | null {
  if (isLockfile(path) || NOT_CODE.test(path)) return null;
  if (ENV_FILE.test(path)) return 'is a place for secrets';
  const [pathWords, lineWords] = [splitWords(path), splitWords(lines.join('\n'))];
  for (const { name, inPath, anywhere } of SUBJECTS) {
    if (inPath.test(pathWords) || anywhere.test(pathWords)) return `is code for ${name}, by its path`;
    const word = anywhere.exec(lineWords)?.[0];
    if (word) return `is code for ${name}: a changed line says "${word}"`;
  }
  return null;
}

function splitWords(text: string): string {
  return text
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replace(/[^a-z\n]+/g, ' ');
}
