import type {
  BetaContentBlockParam,
  BetaImageBlockParam,
  BetaMessage,
  BetaTextBlockParam,
  BetaToolResultBlockParam,
  BetaToolUnion,
  MessageCreateParamsBase,
} from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { type Assignment, headingOf, type Picture } from '../agent.ts';
import type { Offer } from '../tools/tool.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import { promptTokens, tokensOf } from './cost.ts';

const BREAKPOINT = { cache_control: { type: 'ephemeral' } } as const;
const COMPACTION_BETA = 'compact-2026-09-04';
/** Measured as growth, so that a large opening prompt does not set off a compaction on every turn. */
const COMPACT_AFTER_TOKENS = 120_000;
const SUMMARY_INSTRUCTIONS =
  'Summarize this work so that you can go on from the summary alone: files changed and why, what you learned about ' +
  'the code, commands that work, what failed, and what is left. The assignment will be given again. Call no tool.';

/** Room for text that the service adds unseen: the built-in tools' definitions, and the frame around a turn. */
const UNSEEN_TOKENS = { request: 3000, turn: 200 };

export interface ModelRequest {
  params: Omit<MessageCreateParamsBase, 'model' | 'max_tokens' | 'stream'>;
  /** The prompt is no longer than this. */
  mostPromptTokens: number;
}

type UserBlock = BetaTextBlockParam | BetaImageBlockParam | BetaToolResultBlockParam;
type Turn = { role: 'user'; content: UserBlock[] } | { role: 'assistant'; content: BetaContentBlockParam[] };

/** A picture is billed by its pixels, and the service shrinks one that would cost more than this. */
const MOST_PICTURE_TOKENS = 5000;

/** A token is never shorter than a byte. */
function mostTokens(value: unknown): number {
  let count = 0;
  const json = JSON.stringify(value, (_key, part) => {
    const isPicture = part?.type === 'image' && part.source?.type === 'base64';
    if (isPicture) count++;
    return isPicture ? null : part;
  });
  return Buffer.byteLength(json) + count * MOST_PICTURE_TOKENS;
}

const pictureBlocks = ({ caption, base64 }: Picture): UserBlock[] => [
  textBlock(caption),
  { type: 'image', source: { type: 'base64', media_type: 'image/jpeg', data: base64 } },
];

export const textBlock = (text: string): BetaTextBlockParam => ({ type: 'text', text: text.toWellFormed() });

/** One assignment's history. It only grows, as the service demands, until a summary takes its place. */
export class Conversation {
  readonly #fixed: Omit<ModelRequest['params'], 'messages'>;
  readonly #opening: UserBlock[];
  #turns: Turn[] = [];
  /** The size of the first `turns` turns and all before them, as the service last counted it. */
  #counted: { turns: number; tokens: number } | null = null;
  #compactAt: number | null = null;

  constructor(
    { role, task, topic, attempt, context, prompt, pictures = [] }: Omit<Assignment<unknown>, 'report'>,
    { offers, notes }: Toolbox<unknown>,
  ) {
    // Nothing here depends on the task or the attempt, so they all share one cached prefix.
    const system = [role.prompt, ...notes, context].filter((part) => part.trim()).join('\n\n');
    this.#fixed = {
      tools: offers.map(toolDefinition),
      system: [{ ...textBlock(system), ...BREAKPOINT }],
      output_config: { effort: role.effort },
    };
    this.#opening = [
      textBlock(`${headingOf({ role, task, topic, attempt })}\n\n${prompt}`),
      ...pictures.flatMap(pictureBlocks),
    ];
    this.tell(this.#opening);
  }

  tell(content: UserBlock[]): void {
    this.#turns.push({ role: 'user', content });
  }

  /** Adds the reply to the latest request. */
  keep(reply: BetaMessage): void {
    // The service can write an empty text block, but refuses to be sent one.
    const content = reply.content.filter((block) => block.type !== 'text' || block.text.trim());
    if (content.length > 0) this.#turns.push({ role: 'assistant', content: content as BetaContentBlockParam[] });
    const tokens = tokensOf(reply.usage);
    this.#counted = { turns: this.#turns.length, tokens: promptTokens(tokens) + tokens.output };
    this.#compactAt ??= promptTokens(tokens) + COMPACT_AFTER_TOKENS;
  }

  request(): ModelRequest {
    const compacted = this.#turns[0]?.role === 'assistant';
    const params = { ...this.#fixed, messages: this.#marked(), ...(compacted && { betas: [COMPACTION_BETA] }) };
    const mostPromptTokens = this.#counted
      ? this.#counted.tokens + mostTokens(this.#turns.slice(this.#counted.turns)) + UNSEEN_TOKENS.turn
      : mostTokens(params) + UNSEEN_TOKENS.request;
    return { params, mostPromptTokens };
  }

  /** False until there is work to summarize, and while a paused turn is open. */
  get canCompact(): boolean {
    return this.#counted !== null && this.#turns.at(-1)?.role === 'user';
  }

  get isLong(): boolean {
    return (this.#counted?.tokens ?? 0) > (this.#compactAt ?? Infinity);
  }

  compactionRequest(): ModelRequest {
    const { params, mostPromptTokens } = this.request();
    const compaction = { type: 'summarize', instructions: SUMMARY_INSTRUCTIONS } as const;
    return {
      params: { ...params, compaction, betas: [COMPACTION_BETA] },
      mostPromptTokens: mostPromptTokens + mostTokens(compaction) + UNSEEN_TOKENS.request,
    };
  }

  /** The assignment follows the summary word for word, so that no criterion is lost in the retelling. */
  restartFrom(summary: BetaMessage): void {
    this.#turns = [{ role: 'assistant', content: summary.content as BetaContentBlockParam[] }];
    this.tell([...this.#opening, textBlock('Go on from where the summary leaves off.')]);
    this.#counted = null;
    this.#compactAt = null;
  }

  postponeCompaction(): void {
    this.#compactAt = null;
  }

  /**
   * The last user turn writes the cache. The one before reads it: a breakpoint looks back only 20 blocks, and one
   * reply with many calls is longer than that.
   */
  #marked(): Turn[] {
    const marked = this.#turns.filter((turn) => turn.role === 'user').slice(-2);
    return this.#turns.map((turn) => {
      if (turn.role !== 'user' || !marked.includes(turn)) return turn;
      const last = turn.content.at(-1);
      return { ...turn, content: turn.content.map((block) => (block === last ? { ...block, ...BREAKPOINT } : block)) };
    });
  }
}

function toolDefinition({ name, definition }: Offer): BetaToolUnion {
  if (definition === 'bash') return { type: 'bash_20250124', name: 'bash' };
  if (definition === 'editor') return { type: 'text_editor_20250728', name: 'str_replace_based_edit_tool' };
  return { name, description: definition.description.toWellFormed(), input_schema: definition.schema };
}
