// What the engine knows of pictures in a prompt: who takes them, what they can cost, and when a
// refusal is about them.

import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { escapeRegExp } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { FittedPrompt } from './fit.ts';
import type { Target } from './routes.ts';
import type { BackendRequest, Image, Prompt } from './types.ts';

/** The most tokens that providers are reported to count for one picture. */
const TOKENS_PER_IMAGE = 5000;
const TOKENS_PER_IMAGE_ON_4O_MINI = 50_000;
/** A prompt is not cut below this size to make room for its pictures. */
const MIN_PROMPT_BYTES = 4000;

/** A server seldom says which part of a request it refuses, so a picture may be the cause of each of these. */
const POSSIBLE_REFUSALS = ['request', 'forbidden', 'filtered', 'context'];
/** OpenRouter refuses a picture with 404 and llama.cpp with 500, so these count only if they name it. */
const NAMED_REFUSALS = ['model', 'server'];
const IMAGE_WORDS = /image|\bvision\b|multi-?modal|mmproj/i;

export const hasImages = ({ images = [] }: { images?: readonly Image[] }) => images.length > 0;

export const base64Of = ({ bytes }: Image) => Buffer.from(bytes).toString('base64');

export function worstImageTokens({ model, images = [] }: BackendRequest): number {
  const each = model.includes('gpt-4o-mini') ? TOKENS_PER_IMAGE_ON_4O_MINI : TOKENS_PER_IMAGE;
  return each * images.length;
}

/** A backend that knows nothing of pictures would drop them, so no setting makes it take any. */
export async function targetTakesImages({ backend, model, route }: Target): Promise<boolean> {
  if (!backend.takesImages) return false;

  try {
    return route.images ?? (await backend.takesImages(model, route));
  } catch {
    // The server could not be asked. The call will meet the same failure, and report it.
    return true;
  }
}

/** The model's name is left out of the search, because it may have "vision" in it. */
export function namesImage(error: unknown, model: string): boolean {
  const text = (error instanceof Fault && error.details.serverText) || messageOf(error);
  const ownName = new RegExp(`(?<![\\w-])${escapeRegExp(model)}(?![\\w-])`, 'g');
  return IMAGE_WORDS.test(text.replace(ownName, ''));
}

/** Returns a "no-images" fault if a picture may have caused this failure, and else the failure. */
export function asImageRefusal(error: unknown, { model }: Target): unknown {
  const code = codeOf(error);
  const isRefusal =
    POSSIBLE_REFUSALS.includes(code) || (NAMED_REFUSALS.includes(code) && namesImage(error, model));
  if (!isRefusal) return error;

  const reason = (error instanceof Fault && error.details.reason) || messageOf(error);
  return new Fault('no-images', t`${model} refused the picture (${reason}).`);
}

/** The prompt at half its size, if it was too long beside its pictures and has text to spare. */
export function withRoomForImages<T>(prompt: Prompt<T>, sent: FittedPrompt, error: unknown) {
  const bytes = Buffer.byteLength(sent.system + sent.text);
  if (codeOf(error) !== 'context' || bytes <= MIN_PROMPT_BYTES) return undefined;

  return { ...prompt, maxBytes: Math.max(MIN_PROMPT_BYTES, Math.floor(bytes / 2)) };
}
