import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import type { JobSighting } from '../core/decide/observed.ts';
import { RESULT_FILE, RESULT_LIMITS, resultSchema, unstartedSchema } from '../core/job/result.ts';

const MAX_ENTRIES = 10;
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

export function refused(why: string): JobSighting {
  return { state: 'lost', started: true, why: `its result was refused: ${why}` };
}

/** What a job's artifact says. Whoever made the archive, reading it takes bounded time and memory. */
export async function unpack(archive: Buffer): Promise<JobSighting> {
  let data: unknown;
  try {
    const json = await resultFileIn(archive);
    if (valuesIn(json) > RESULT_LIMITS.values) return refused(`it holds more than ${RESULT_LIMITS.values} values`);
    data = JSON.parse(new TextDecoder().decode(json));
  } catch {
    return refused(`the archive holds no readable ${RESULT_FILE} within the size limit`);
  }
  const why = unstartedSchema.safeParse(data).data?.unstarted;
  if (why !== undefined) return { state: 'lost', started: false, why };
  const parsed = resultSchema.safeParse(data);
  if (parsed.success) return { state: 'finished', result: parsed.data };
  const [issue] = parsed.error.issues;
  return refused(`${issue?.path.join('.')}: ${issue?.message}`);
}

/** Empty if there is none. The library stops as soon as an entry outgrows the size that it declares. */
async function resultFileIn(archive: Buffer): Promise<Buffer> {
  const zip = await fromBufferPromise(archive);
  for await (const entry of zip.entryCount > MAX_ENTRIES ? [] : zip.eachEntry()) {
    if (entry.fileName === RESULT_FILE && entry.uncompressedSize <= RESULT_LIMITS.bytes)
      return await buffer(await zip.openReadStreamPromise(entry));
  }
  return Buffer.alloc(0);
}

/** Counted before parsing, since a few megabytes of `{},` become gigabytes of objects and of the schema's complaints. */
function valuesIn(json: Buffer): number {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (byte === BACKSLASH) at++;
    else if (!isInString && (byte === COMMA || byte === BRACKET || byte === BRACE)) count++;
  }
  return count;
}
