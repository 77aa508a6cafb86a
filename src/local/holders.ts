import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { namesIn, readJson } from './files.ts';
import type { Place } from './place.ts';
import { Refusal } from './refusal.ts';

const PATIENCE_MS = 60_000;

/** A process that drives a run, or did. It is alive exactly as long as its socket takes connections. */
const holderSchema = z.object({
  run: z.number(),
  pid: z.number(),
  // Both get deleted, so neither is taken on trust.
  scratch: z.string().regex(/\/orchestrate-\w{6}$/),
  socket: z.string().regex(/\/orchestrate-\w{6}[/.]sock$/),
});
export type Holder = z.infer<typeof holderSchema> & { file: string };

/** What follows `orchestrate`. The id makes it act once, however often it is sent. */
export const typedSchema = z.object({ id: z.string(), text: z.string() });
export type Typed = z.infer<typeof typedSchema>;

/** Most commands that were obeyed have no reply. */
const answerSchema = z.object({ reply: z.string().nullable(), obeyed: z.boolean().default(false) });
export type Answer = z.infer<typeof answerSchema>;

export function holdersFolder({ home }: Place): string {
  return join(home, 'locks');
}

export async function findHolders(place: Place): Promise<{ live: Holder[]; dead: Holder[] }> {
  const found = { live: [] as Holder[], dead: [] as Holder[] };
  for (const name of namesIn(holdersFolder(place)).filter((one) => one.endsWith('.json'))) {
    const file = join(holdersFolder(place), name);
    const holder = readJson(file, holderSchema);
    if (holder) found[(await isListening(holder.socket)) ? 'live' : 'dead'].push({ ...holder, file });
  }
  return found;
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}

/** Null if the holder left without answering. */
export async function send(holder: Holder, typed: Typed): Promise<Answer | null> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const socket = connect({ path: holder.socket, signal }).end(JSON.stringify(typed));
    return answerSchema.parse(JSON.parse(await text(socket)));
  } catch (error) {
    if (!signal.aborted && (error as NodeJS.ErrnoException).code !== 'EACCES') return null;
    throw new Refusal(
      `Process ${holder.pid} drives run ${holder.run} and does not answer. If it is suspended, bring it back with \`fg\`, or else end it. Then look at \`orchestrate status\`.`,
    );
  }
}
