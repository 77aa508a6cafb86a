/** An answer that GitHub itself would give: a status and a message. */
export class Refusal extends Error {
  constructor(status, message, { errors, headers } = {}) {
    super(message);
    Object.assign(this, { status, errors, headers });
  }
}

/** A refusal that a correct client never meets, or a gap in the stand-in. It is recorded as well as answered. */
export class Violation extends Refusal {}

export function notFound(message = 'Not Found') {
  throw new Refusal(404, message);
}

export function invalid(resource, message, code = 'custom') {
  throw new Refusal(422, 'Validation Failed', { errors: [{ resource, code, message }] });
}

export function limitLength(resource, field, text, maximum) {
  if ([...(text ?? '')].length > maximum) invalid(resource, `${field} is too long (maximum is ${maximum} characters)`);
}

/** Watches which keys a handler reads, so that an option it does not know cannot be ignored in silence. */
export function watched(values, given = Object.keys(values)) {
  const unread = new Set(given);
  return {
    values: new Proxy(values, {
      get(target, key) {
        unread.delete(key);
        return target[key];
      },
    }),
    assertAllRead() {
      if (unread.size) throw new Violation(501, `The stand-in does not implement: ${[...unread].join(', ')}`);
    },
  };
}
