/** A tool call that could change a file. */
export const MAY_EDIT = Symbol('may edit');

/** A piece of a model's reply. */
export type Utterance = string | typeof MAY_EDIT;

/** Takes a conversation's replies in order, and tells the first words, if they come before anything could be edited. */
export function listenForFirstWords(tell?: (text: string) => void): (reply: Utterance[]) => void {
  let listening = true;
  return (reply) => {
    if (!listening) return;
    const edit = reply.indexOf(MAY_EDIT);
    const text = (edit < 0 ? reply : reply.slice(0, edit)).join('').trim();
    listening = edit < 0 && !text;
    // An outside program may hand in its report as a message.
    if (text && !text.startsWith('{')) tell?.(text);
  };
}
