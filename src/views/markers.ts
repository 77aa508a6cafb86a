/** Hidden first lines, by which Orchestrate finds what it has already written. They hold no state. */
export function marker(topic: string): string {
  return `<!-- orchestrate:${topic} -->`;
}

export function topicOf(body: string): string | null {
  return /^<!-- orchestrate:(\S+) -->/.exec(body)?.[1] ?? null;
}

const OPEN = marker('begin');
const CLOSE = '<!-- /orchestrate -->';

/** Our part of a pull request's body. People may write around it. */
export function region(text: string): string {
  return `${OPEN}\n${text}\n${CLOSE}`;
}

/** The body with our part replaced. If a person has removed the markers, the body is theirs and stays. */
export function withRegion(body: string, text: string): string {
  const start = body.indexOf(OPEN);
  const end = body.indexOf(CLOSE, start);
  return start < 0 || end < 0 ? body : body.slice(0, start) + region(text) + body.slice(end + CLOSE.length);
}
