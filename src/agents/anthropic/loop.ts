import type {
  BetaMessage,
  BetaToolResultBlockParam,
  BetaToolUseBlock,
} from '@anthropic-ai/sdk/resources/beta/messages/messages';
import * as z from 'zod';
import type { Ending } from '../agent.ts';
import type { Room } from '../allowance.ts';
import { isNear, OUT_OF_TIME, stopped } from '../endings.ts';
import { listenForFirstWords, MAY_EDIT, type Utterance } from '../first-words.ts';
import { REPORT_TOOL, type Toolbox } from '../tools/toolbox.ts';
import { type Conversation, textBlock } from './conversation.ts';
import type { Service } from './service.ts';

const MAX_TURNS = 200;
const WARN_TURNS_LEFT = 10;
const MAX_NUDGES = 2;
const MAX_CUTS = 2;
const USUAL_ROOM: Room = { least: 2000, wanted: 32_000 };
const MOST_ROOM = 64_000;
const SUMMARY_ROOM: Room = { least: 8000, wanted: 16_000 };

const NUDGE = 'Nobody reads this reply. Go on with the work, or call report if it is done or cannot be done.';
const CUT = 'Your reply was too long and was dropped; none of its calls ran. Take smaller steps.';
const LAST_TURNS = `You have ${WARN_TURNS_LEFT} turns left. Finish what you can and call report.`;

const viewSchema = z.object({
  name: z.literal('str_replace_based_edit_tool'),
  input: z.object({ command: z.literal('view') }),
});

export interface Work<Report> {
  conversation: Conversation;
  toolbox: Toolbox<Report>;
  service: Service;
  deadline: number;
  log: (line: string) => void;
  onFirstWords?: (text: string) => void;
}

const failed = (reason: string): Ending<never> => ({ kind: 'failed', reason });

/** Asks the model, runs its calls and tells it the results, until the work ends. */
export async function converse<Report>(work: Work<Report>): Promise<Ending<Report>> {
  const { conversation, service, log } = work;
  const overhear = listenForFirstWords(work.onFirstWords);
  let room = USUAL_ROOM;
  let cuts = 0;
  let nudges = 0;
  let overflowed = false;

  for (let turnsLeft = MAX_TURNS; turnsLeft > 0; turnsLeft--) {
    if (overflowed || conversation.isLong) {
      const outcome = await compact(work);
      if (typeof outcome === 'object') return outcome;
      if (overflowed && !outcome) return failed("The work does not fit in the model's context window.");
    }
    if (turnsLeft === WARN_TURNS_LEFT) conversation.tell([textBlock(LAST_TURNS)]);

    const answer = await service.ask(conversation.request(), room, log);
    if (answer.kind === 'stopped') return answer;
    if (answer.kind === 'rejected' && !answer.tooLong) return stopped('blocked', answer.message);
    overflowed = answer.kind === 'rejected' || answer.reply.stop_reason === 'model_context_window_exceeded';
    if (answer.kind === 'rejected' || overflowed) continue;

    const { reply, maxTokens } = answer;
    if (reply.stop_reason === 'refusal') return failed(refusal(reply));
    if (reply.stop_reason === 'max_tokens') {
      // A cut call still parses, without its unfinished value, so nothing in this reply can be trusted.
      if (++cuts > MAX_CUTS) return failed(`The model's replies kept passing ${maxTokens} tokens.`);
      room = { least: Math.min(2 * maxTokens, MOST_ROOM), wanted: MOST_ROOM };
      conversation.tell([textBlock(CUT)]);
      continue;
    }
    room = USUAL_ROOM;
    cuts = 0;

    conversation.keep(reply);
    overhear(utterancesIn(reply));
    const calls = reply.content.filter((block) => block.type === 'tool_use');
    if (calls.length > 0) {
      const ending = await runCalls(work, calls);
      if (ending) return ending;
    } else if (reply.stop_reason !== 'pause_turn') {
      if (++nudges > MAX_NUDGES) return failed(`The agent ended without a report. ${lastWords(reply)}`.trim());
      conversation.tell([textBlock(NUDGE)]);
    }
  }
  return failed(`The agent had not finished after ${MAX_TURNS} turns.`);
}

/** A report ends the work only after the calls that came with it. */
async function runCalls<Report>(work: Work<Report>, calls: BetaToolUseBlock[]): Promise<Ending<Report> | undefined> {
  const results: BetaToolResultBlockParam[] = [];
  let reported: Ending<Report> | undefined;
  for (const { id, name, input } of calls) {
    if (name !== REPORT_TOOL && isNear(work.deadline)) return OUT_OF_TIME;
    work.log(`${name} ${JSON.stringify(input)}`);
    const { text, isError, ending } = await work.toolbox.call(name, input);
    if (ending?.kind === 'failed') return ending;
    reported = ending ?? reported;
    results.push({
      type: 'tool_result',
      tool_use_id: id,
      content: text.toWellFormed(),
      ...(isError && { is_error: true }),
    });
  }
  work.conversation.tell(results);
  return reported;
}

/** Whether a summary has taken the history's place, unless asking for one ended the work. */
async function compact({ conversation, service, log }: Work<unknown>): Promise<boolean | Ending<never>> {
  if (!conversation.canCompact) return false;
  const answer = await service.ask(conversation.compactionRequest(), SUMMARY_ROOM, log);
  if (answer.kind === 'stopped') return answer;
  if (answer.kind === 'reply' && answer.reply.content.some((block) => block.type === 'compaction' && block.content)) {
    conversation.restartFrom(answer.reply);
    log('summarized the conversation');
    return true;
  }
  conversation.postponeCompaction();
  log('could not summarize the conversation');
  return false;
}

function utterancesIn({ content }: BetaMessage): Utterance[] {
  return content.flatMap((block): Utterance[] => {
    if (block.type === 'text') return [block.text];
    return block.type === 'tool_use' && !viewSchema.safeParse(block).success ? [MAY_EDIT] : [];
  });
}

function refusal({ stop_details: details }: BetaMessage): string {
  const category = details?.type === 'refusal' && details.category ? ` (category: ${details.category})` : '';
  return `The model refused to do this work${category}.`;
}

function lastWords({ content }: BetaMessage): string {
  const said = content.findLast((block) => block.type === 'text')?.text.trim();
  return said ? `It last said: ${said.slice(0, 1000).toWellFormed()}` : '';
}
