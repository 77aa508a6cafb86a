// What @actions/artifact speaks: two Twirp calls, with an Azure block blob upload between them.
import { createHash, randomUUID } from 'node:crypto';
import { notFound, Refusal, Violation } from '../errors.ts';

const RETENTION_MS = 90 * 24 * 3_600_000;
const digestOf = (data) => `sha256:${createHash('sha256').update(data).digest('hex')}`;
const twirpError = (status, code, msg) => ({ status, body: { code, msg } });

export function runtimeToken(run, job) {
  const parts = [{ typ: 'JWT', alg: 'none' }, { scp: `Actions.Results:${run.id}:${job.id}` }, randomUUID()];
  return parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
}

export const blobUrl = (store, { id, signature }) => `${store.apiUrl}/_blobs/artifacts/${id}?sig=${signature}`;

const calls = {
  CreateArtifact(store, run, existing, { name, expires_at }) {
    if (existing?.digest) {
      return twirpError(409, 'already_exists', 'an artifact with this name already exists on the workflow run');
    }
    const artifact = {
      id: store.nextLargeId(),
      run,
      name,
      signature: randomUUID(),
      blocks: new Map(),
      createdAt: store.timestamp(),
      // The job counted from the real time, and the stand-in's clock may be ahead of that.
      expiresAt: store.now() + (expires_at ? Date.parse(expires_at) - Date.now() : RETENTION_MS),
    };
    store.artifacts.push(artifact);
    return { body: { ok: true, signed_upload_url: blobUrl(store, artifact) } };
  },

  async FinalizeArtifact(store, run, artifact, { size, hash }) {
    if (!artifact?.data || artifact.digest) return twirpError(404, 'not_found', 'no upload is waiting under this name');
    if (Number(size) !== artifact.data.length || hash !== digestOf(artifact.data)) {
      return twirpError(400, 'invalid_argument', 'size or hash does not match the upload');
    }
    artifact.data = Buffer.from((await store.tamperArtifact?.(run, artifact.data)) ?? artifact.data);
    artifact.digest = digestOf(artifact.data);
    return { body: { ok: true, artifact_id: String(artifact.id) } };
  },
};

export function serveTwirp(store, { url, headers, raw }) {
  const method = url.pathname.replace('/twirp/github.actions.results.api.v1.ArtifactService/', '');
  if (!calls[method]) throw new Violation(404, `The stand-in does not implement ${method}`);
  const machine = [...store.runner.machines.values()].find((m) => headers.authorization === `Bearer ${m.runtimeToken}`);
  if (!machine) return twirpError(401, 'unauthenticated', 'invalid token');
  const { run, job } = machine;
  const body = JSON.parse(raw);
  if (body.workflow_run_backend_id !== String(run.id) || body.workflow_job_run_backend_id !== String(job.id)) {
    return twirpError(403, 'permission_denied', 'the token belongs to another job');
  }
  const existing = store.artifacts.findLast((artifact) => artifact.run === run && artifact.name === body.name);
  return calls[method](store, run, existing, body);
}

export function serveBlob(store, { method, url, raw }) {
  const artifact = store.artifacts.find(({ signature }) => signature === url.searchParams.get('sig')) ?? notFound();
  if (method === 'GET')
    return artifact.digest ? { body: artifact.data, headers: { 'content-type': 'application/zip' } } : notFound();
  if (artifact.digest) throw new Refusal(403, 'An artifact cannot be changed');
  const step = url.searchParams.get('comp');
  if (step === 'block') artifact.blocks.set(url.searchParams.get('blockid'), raw);
  else if (step === 'blocklist') {
    const ids = [...raw.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)].map((match) => match[1]);
    artifact.data = Buffer.concat(ids.map((id) => artifact.blocks.get(id)));
    artifact.blocks.clear();
  } else throw new Violation(400, 'The stand-in takes blobs only in blocks');
  return { status: 201 };
}
