import { invalid, limitLength, Refusal } from '../errors.ts';

export const checkRunsOn = (store, sha) => store.checkRuns.filter((check) => check.sha === sha).reverse();
export const statusesOn = (store, sha) => store.statuses.filter((status) => status.sha === sha).reverse();

function checkCommit(store, sha) {
  if (store.git.typeOf(sha) !== 'commit') throw new Refusal(422, `No commit found for SHA: ${sha}`);
}

export function addCheckRun(store, actor, fields) {
  const { sha, name, conclusion, title } = fields;
  checkCommit(store, sha);
  for (const field of ['summary', 'text']) {
    if (Buffer.byteLength(fields[field] ?? '') > 65_535) {
      invalid('CheckRun', `${field} exceeds a maximum bytesize of 65535`);
    }
  }
  const check = { id: store.nextLargeId(), ...fields };
  store.checkRuns.push(check);
  store.happen(actor, 'check-run', { sha, name, conclusion, text: title ?? name });
  return check;
}

export function addStatus(store, actor, { sha, state, context = 'default', description = null, targetUrl = null }) {
  checkCommit(store, sha);
  limitLength('Status', 'description', description, 140);
  if (/[\u{10000}-\u{10ffff}]/u.test(description ?? '')) invalid('Status', "description doesn't accept 4-byte Unicode");
  if (statusesOn(store, sha).filter((status) => status.context === context).length >= 1000) {
    invalid('Status', 'This SHA and context has reached the maximum number of statuses.');
  }
  const createdAt = store.timestamp();
  const status = { id: store.nextLargeId(), sha, state, context, description, targetUrl, creator: actor, createdAt };
  store.statuses.push(status);
  store.happen(actor, 'status', { sha, context, state, text: description ?? '' });
  return status;
}
