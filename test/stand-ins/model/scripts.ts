import { blocksOf, claimsOf, textOf } from './prompt.ts';
import { say } from './steps.ts';

const HEADING = /^Role: (.+)(?:\nTask: (.+))?\nAttempt: (\d+)/;

export const nameOf = ({ role, task }) => (task ? `${role} on ${task}` : role);

/** Matches each request to its conversation, and each conversation to a script. */
export function openScripts() {
  const scripts = [];
  const plays = [];

  function choose({ role, task, attempt }) {
    const rank = (script) => (script.always ? 2 : 0) + (script.task ? 0 : 1);
    return scripts
      .filter((script) => script.always || !script.played)
      .filter((script) => [script.role].flat().includes(role) && (script.task ?? task) === task)
      .filter((script) => (script.attempt ?? attempt) === attempt)
      .sort((a, b) => rank(a) - rank(b))[0];
  }

  function begin(system, prompt) {
    const [, role, task = null, attempt] = HEADING.exec(prompt) ?? [];
    if (!role) throw new Error('The first message does not open with Role, Task and Attempt');
    const conversation = { role, task, attempt: Number(attempt), system, prompt, toolResults: [], requests: [] };
    const script = choose(conversation);
    if (!script) throw new Error(`No script for ${nameOf(conversation)}, attempt ${attempt}`);
    script.played = true;
    const play = { id: plays.length, conversation, steps: [...script.steps], answered: new Set() };
    plays.push(play);
    return play;
  }

  function find({ system, messages }) {
    const turn = messages.find((message) => message.role === 'assistant');
    if (turn) return plays[claimsOf(turn.content[0]).conversation];
    // With no signed turn to go by, a request is either a fresh start or another try at the first reply.
    const prompt = textOf(messages[0].content);
    const retried = plays.findLast(
      (play) =>
        play.conversation.prompt === prompt &&
        (messages.filter(({ role }) => role === 'user').length > 1 || (play.failed && play.steps.length > 0)),
    );
    return retried ?? begin(textOf(system), prompt);
  }

  function playOf(body) {
    const play = find(body);
    play.failed = false;
    for (const block of body.messages.flatMap((message) => blocksOf(message.content))) {
      if (block.type !== 'tool_result' || play.answered.has(block.tool_use_id)) continue;
      play.answered.add(block.tool_use_id);
      play.conversation.toolResults.push(textOf(block.content));
    }
    return play;
  }

  return {
    add: (script) => void scripts.push(script),
    playOf,
    conversations: () => plays.map((play) => play.conversation),
    unused: () => scripts.filter((script) => !script.played && !script.always).map(nameOf),
  };
}

export async function nextStep(play, body) {
  if (body.compaction) return play.steps[0]?.forCompaction ? play.steps.shift() : say('A summary of the work so far.');
  if (play.cut && body.max_tokens > play.cut.room) return play.cut.step;
  const step = play.steps.shift();
  if (!step) {
    const result = play.conversation.toolResults.at(-1);
    throw new Error(`The script for ${nameOf(play.conversation)} has ended. The last tool result was: ${result}`);
  }
  return typeof step === 'function' ? step(play.conversation) : step;
}
