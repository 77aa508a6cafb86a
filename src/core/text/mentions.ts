const MENTION = /(?<![\w.-])([\w.-]+\/[\w.-]+)(?:#|\/issues\/)(\d+)|(?<![\w/])#(\d+)/g;

/** Names are `owner/name`. */
export function isSameRepository(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** The numbers of the issues of `repository` that a text refers to. A bare `#12` is one of `home`, where the text stands. */
export function issuesMentioned(text: string, repository: string, home = repository): number[] {
  const numbers = [...text.matchAll(MENTION)].flatMap(([, named = home, full, bare]) =>
    isSameRepository(named, repository) ? Number(full ?? bare) : [],
  );
  return [...new Set(numbers)];
}
