const MARKUP = /\.(md|mdx|markdown|rst|adoc)$/i;
const CUSTOMARY = /(^|\/)(README|CHANGELOG|CHANGES|NEWS|LICEN[CS]E|NOTICE|AUTHORS|CONTRIBUTING)(\.txt)?$/;
/** A docs folder often holds code too, and a `.txt` is as likely to be a build's input as prose. */
const PICTURE = /(^|\/)docs?\/.*\.(png|jpe?g|gif|webp|svg)$/i;
/** As a plan names it. */
const FOLDER = /(^|\/)docs?\/(.*\/)?\**$/i;

export const isDocumentation = (path: string): boolean =>
  [MARKUP, CUSTOMARY, PICTURE, FOLDER].some((rule) => rule.test(path));
