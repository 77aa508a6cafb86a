import { crc32 } from 'node:zlib';

export const AWS_KEY_ID = 'AKIDDUMMY';
export const CLOUD_SECRET = 'dummy-cloud-secret';

/** One frame of AWS's binary event stream. */
function frame(event) {
  const header = ([name, value]) =>
    Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]);
  const headers = Buffer.concat(Object.entries({ ':message-type': 'event', ':event-type': 'chunk' }).map(header));
  const payload = Buffer.from(JSON.stringify({ bytes: Buffer.from(event).toString('base64') }));
  const word = (number) => Buffer.from(Uint32Array.of(number).buffer).reverse();
  const checked = (...parts) => Buffer.concat([...parts, word(crc32(Buffer.concat(parts)))]);
  return checked(checked(word(16 + headers.length + payload.length), word(headers.length)), headers, payload);
}

/** How each cloud wraps the Messages API: its route, how it knows the caller, and the request that is inside. */
export const CLOUDS = [
  {
    route: /^\/bedrock\/model\/([^/]+)\/invoke-with-response-stream$/,
    // The signature itself is not checked.
    admits: ({ authorization }) => authorization?.startsWith(`AWS4-HMAC-SHA256 Credential=${AWS_KEY_ID}/`),
    unwrap: (body, model) => ({ ...body, model, stream: true }),
    type: 'application/vnd.amazon.eventstream',
    wrap: (events) => Buffer.concat([...events.matchAll(/^data: (.*)$/gm)].map(([, event]) => frame(event))),
  },
  {
    route: /^\/vertex\/projects\/dummy\/locations\/global\/publishers\/anthropic\/models\/([^/]+):streamRawPredict$/,
    admits: ({ authorization }) => authorization === `Bearer ${CLOUD_SECRET}`,
    unwrap: (body, model) => ({ ...body, model }),
  },
  {
    route: /^\/foundry\/v1\/messages$/,
    admits: (headers) => headers['x-api-key'] === CLOUD_SECRET,
    unwrap: (body) => body,
  },
];

/** The worker's environment for each cloud. It is complete, so that no SDK looks further, least of all for a metadata service. */
export const cloudVariables = (url, googleFile) => ({
  bedrock: {
    ANTHROPIC_BEDROCK_BASE_URL: `${url}/bedrock`,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: AWS_KEY_ID,
    AWS_SECRET_ACCESS_KEY: CLOUD_SECRET,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SESSION_TOKEN: '',
    AWS_PROFILE: '',
    AWS_BEARER_TOKEN_BEDROCK: '',
  },
  vertex: {
    ANTHROPIC_VERTEX_BASE_URL: `${url}/vertex`,
    ANTHROPIC_VERTEX_PROJECT_ID: 'dummy',
    CLOUD_ML_REGION: 'global',
    GOOGLE_APPLICATION_CREDENTIALS: googleFile,
    GOOGLE_CLOUD_PROJECT: 'dummy',
    METADATA_SERVER_DETECTION: 'none',
  },
  foundry: { ANTHROPIC_FOUNDRY_BASE_URL: `${url}/foundry`, ANTHROPIC_FOUNDRY_API_KEY: CLOUD_SECRET },
});

/** Workload identity federation, as Google's own Action sets it up. */
export const googleCredentials = (url) => ({
  type: 'external_account',
  audience: 'dummy',
  subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
  token_url: `${url}/google/token`,
  credential_source: { url: `${url}/google/subject` },
});
