import { imageSize } from 'image-size';
import { blocksOf } from './prompt.ts';

const TYPES = { 'image/jpeg': 'jpg', 'image/png': 'png', 'image/gif': 'gif', 'image/webp': 'webp' };
/** An estimate, as is the size to which the service shrinks a large picture. */
const PIXELS_PER_TOKEN = 750;
const MOST_TOKENS = 4800;

/** A block's own picture, or those in a tool's result. */
export const imagesIn = (block) =>
  [block, ...(block.type === 'tool_result' ? blocksOf(block.content) : [])].filter(({ type }) => type === 'image');

export function measure({ source }) {
  try {
    return imageSize(Buffer.from(source.data, 'base64'));
  } catch {
    return null;
  }
}

export function imageTokens(image) {
  const { width, height } = measure(image);
  return Math.min(Math.ceil((width * height) / PIXELS_PER_TOKEN), MOST_TOKENS);
}

export function* imageRules(body) {
  const inTurns = (turns) => turns.flatMap(({ content }) => blocksOf(content).flatMap(imagesIn));
  const images = inTurns(body.messages);
  const elsewhere = [{ content: body.system }, ...body.messages.filter(({ role }) => role !== 'user')];
  if (inTurns(elsewhere).length > 0) yield 'image: only a user turn can hold one';
  if (images.length > 600) yield 'image: at most 600 in a request';
  if (images.length > 0 && JSON.stringify(body).length > 32 * 1024 * 1024) yield 'the request is over 32 MB';
  const side = images.length > 20 ? 2000 : 8000;
  for (const image of images) {
    const { type, media_type, data } = image.source ?? {};
    if (type !== 'base64') yield 'image: the stand-in takes only base64';
    if (!TYPES[media_type]) yield `image: ${media_type} is not supported`;
    if (Buffer.from(data, 'base64').toString('base64') !== data) yield 'image: invalid base64';
    const size = measure(image);
    if (size?.type !== TYPES[media_type]) yield `image: the data is not ${media_type}`;
    if (Math.max(size.width, size.height) > side) yield `image: a side is over ${side} pixels`;
  }
}
