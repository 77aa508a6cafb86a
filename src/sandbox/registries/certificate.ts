import 'reflect-metadata';
import { KeyObject } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MS = 86_400_000;

/** A certificate for these hosts, from an authority whose key is dropped once it has signed. All in PEM. */
export async function certify(hosts: string[]): Promise<{ authority: string; cert: string; key: string }> {
  const newKeys = () => crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const [signer, server] = await Promise.all([newKeys(), newKeys()]);
  const issuer = 'CN=Orchestrate sandbox authority';
  const issue = async (subject: string, { publicKey }: typeof signer, extensions: x509.Extension[]) => {
    const certificate = await x509.X509CertificateGenerator.create({
      ...{ subject, issuer, publicKey, signingKey: signer.privateKey, signingAlgorithm: ALGORITHM },
      notBefore: new Date(Date.now() - DAY_MS),
      notAfter: new Date(Date.now() + 30 * DAY_MS),
      // Python's strict checks want both identifiers.
      extensions: [
        ...extensions,
        await x509.SubjectKeyIdentifierExtension.create(publicKey),
        await x509.AuthorityKeyIdentifierExtension.create(signer.publicKey),
      ],
    });
    return `${certificate.toString('pem')}\n`;
  };
  return {
    authority: await issue(issuer, signer, [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ]),
    cert: await issue('CN=Orchestrate sandbox proxy', server, [
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      new x509.SubjectAlternativeNameExtension(hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value }))),
    ]),
    key: KeyObject.from(server.privateKey).export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
}
