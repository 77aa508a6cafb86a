/** Keys and tokens whose issuers give them a shape of their own. */
const SECRET_SHAPES = [
  /\bgh[pousr]_[\w.-]{30,}/,
  /\bgithub_pat_\w{40,}/,
  /\bglpat-[\w-]{20,}/,
  /\bsk-(ant|proj|svcacct)-[\w-]{20,}/,
  /\b[rs]k_live_\w{20,}/,
  /\bnpm_[A-Za-z0-9]{36}\b/,
  /\b(AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\bAIza[\w-]{35}\b/,
  /\bxox[abprs]-[\w-]{20,}/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/,
];

export function looksLikeSecret(text: string): boolean {
  return SECRET_SHAPES.some((shape) => shape.test(text));
}

export function maskSecretShapes(text: string): string {
  return SECRET_SHAPES.reduce((masked, shape) => masked.replace(new RegExp(shape, 'g'), '***'), text);
}
