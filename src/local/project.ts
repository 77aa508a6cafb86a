import { isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import { MANIFESTS } from '../core/config/infer/sources.ts';
import { CLAUDE_AGENTS_FOLDER, CONFIG_PATH, ROLES_FOLDER } from '../core/config/paths.ts';
import { type ProjectReading, readProject } from '../core/config/project.ts';
import { namesIn } from './files.ts';
import type { Place } from './place.ts';
import { filesIn, readBytes } from './shelf.ts';

/** The config and the role files as the working tree has them, committed or not. */
export function readLocalProject({ root }: Place): ProjectReading {
  const read = (paths: string[]) =>
    paths.flatMap((path) => {
      const bytes = readBytes(root, path);
      return bytes ? { path, text: isUtf8(bytes) ? bytes.toString() : null } : [];
    });
  const roleFiles = [CLAUDE_AGENTS_FOLDER, ROLES_FOLDER].flatMap((folder) => filesIn(root, folder));
  return readProject({
    configs: read([CONFIG_PATH, CONFIG_PATH.replace(/yml$/, 'yaml')]),
    packageJson: read(['package.json'])[0]?.text ?? null,
    manifests: Object.fromEntries(read(MANIFESTS).map(({ path, text }) => [path, text])),
    topLevel: namesIn(root),
    inTests: ['tests', 'test'].flatMap((folder) => filesIn(root, folder)).map((path) => basename(path)),
    roleFiles: read(roleFiles.filter((path) => /\.md$/i.test(path))),
  });
}
