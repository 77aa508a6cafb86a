import { accepted, Refusal } from '../local/refusal.ts';
import { isFolder, shelfAt } from '../local/shelf.ts';
import { documentsBeside, readPlanFile } from '../plans/index.ts';
import { planReadingJson, planReadingText } from '../views/plan-reading.ts';
import { EXIT, type Output } from './output.ts';

export async function plan(path: string, output: Output): Promise<number> {
  const shelf = shelfAt(process.cwd());
  const [source] = await shelf.read([path]);
  if (!source) {
    const fault = isFolder(path) ? `${path} is a folder` : `There is no file ${path}`;
    throw new Refusal(`${fault}. Give the path of a plan, such as tasks.md.`);
  }
  const file = accepted(readPlanFile(source));
  const documents = await shelf.read(documentsBeside(path));
  output.answer(
    () => planReadingJson(file, documents),
    () => planReadingText(file, documents).trimEnd(),
  );
  return EXIT.done;
}
