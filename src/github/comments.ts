import * as z from 'zod';
import type { Comment } from '../controller/ports.ts';
import type { Client } from './client.ts';
import { timeSchema } from './shapes.ts';

const commentSchema = z.object({
  id: z.number(),
  issue_url: z.string(),
  user: z.object({ login: z.string(), type: z.string() }).nullable(),
  body: z.string().default(''),
  created_at: timeSchema,
  updated_at: timeSchema,
  reactions: z.object({ eyes: z.number() }).optional(),
});

export async function commentsSince(client: Client, time: number): Promise<Comment[]> {
  // GitHub's times are whole seconds, and `since` may or may not include its own.
  const since = new Date(time - 1000).toISOString().replace(/\.\d+Z$/, 'Z');
  const listed = await client.paginate(client.rest.issues.listCommentsForRepo, {
    ...client.repo,
    since,
    per_page: 100,
  });
  return z
    .array(commentSchema)
    .parse(listed)
    .flatMap(({ id, issue_url, user, body, created_at, updated_at, reactions }) =>
      user
        ? {
            id,
            thread: Number(issue_url.split('/').at(-1)),
            by: user.login,
            fromBot: user.type === 'Bot',
            body,
            at: created_at,
            edited: updated_at !== created_at,
            acknowledged: (reactions?.eyes ?? 0) > 0,
          }
        : [],
    );
}
