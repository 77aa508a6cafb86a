const NAME = '[a-z\\d_][\\w.~-]*';
const SCOPED = `@${NAME}(/|%2f)${NAME}`;
/** Registries keep their own services under such names. Artifactory's `auth` answers with the caller's login. */
const SERVICE = '(auth|oauth2?|login|tokens?|users?|whoami|session|security|api)(/|$)';

/** What a package manager reads, below a registry's URL. */
const PACKAGE_READS = [
  // A package's metadata or index page, or one version's.
  `(${SCOPED}|(?!${SERVICE})${NAME})(/|/latest|/\\d[\\w.+-]*)?`,
  `simple/${NAME}/?`,
  // An archive, or a wheel's metadata.
  `(?!-/)([\\w@+!.~-]+(/|%2f))*([\\w@+!.~-]|%2[1b])+\\.(tgz|tar\\.gz|zip|whl|whl\\.metadata)`,
  // GitHub Packages' archives.
  `download/${SCOPED}/\\d[\\w.+-]*/[\\da-f]+`,
].map((shape) => new RegExp(`^${shape}$`, 'i'));

/** Only these paths get the token, so that an endpoint which shows or makes tokens is out of reach, known or not. */
export function isPackageRead(path: string): boolean {
  const plain = path.replaceAll('%40', '@');
  // A server that decodes the slash first would climb out of the registry's path.
  return !/(^|\/|%2f)\.\.?(\/|%2f|$)/i.test(plain) && PACKAGE_READS.some((shape) => shape.test(plain));
}
