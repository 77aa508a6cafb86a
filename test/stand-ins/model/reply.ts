import { randomUUID } from 'node:crypto';
import { sign, textOf } from './prompt.ts';

/** What the model writes for a step when it has `room` tokens: `{ blocks, stopReason, outputTokens, cut }`. */
export function compose(step, { room, tokensOf, conversation, before }) {
  const thinking = { type: 'thinking', thinking: 'Working out the next move.' };
  const written = step.blocks.map((block) =>
    block.type === 'tool_use' ? { ...block, id: `toolu_${randomUUID().replaceAll('-', '')}` } : block,
  );
  const visible = written.reduce((sum, block) => sum + tokensOf(block), 0);
  const thought = Math.max(tokensOf(thinking), (step.outputTokens ?? 0) - visible);
  const cut = thought + visible > room;

  const blocks = [thinking];
  let left = room - thought;
  for (const block of written) {
    if (left <= 0) break;
    const tokens = tokensOf(block);
    blocks.push(tokens <= left ? block : { ...block, share: left / tokens });
    left -= tokens;
  }
  const usual = written.some((block) => block.type === 'tool_use') ? 'tool_use' : 'end_turn';
  const stopReason = cut ? 'max_tokens' : (step.stopReason ?? usual);
  const claims = { conversation, tokens: Math.min(thought, room), paused: stopReason === 'pause_turn' };
  thinking.signature = sign(claims, before, blocks);
  return { blocks, stopReason, outputTokens: Math.min(room, thought + visible), cut };
}

export function composeSummary(step, { room, tokensOf, conversation }) {
  const block = { type: 'compaction', content: textOf(step.blocks), encrypted_content: null };
  const tokens = step.outputTokens ?? tokensOf(block);
  if (tokens > room) return { blocks: [], stopReason: 'max_tokens', outputTokens: room };
  if (step.stopReason) return { blocks: [], stopReason: step.stopReason, outputTokens: tokens };
  block.signature = sign({ conversation }, null, [block]);
  return { blocks: [block], stopReason: 'compaction', outputTokens: tokens };
}
