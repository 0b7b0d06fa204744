// The cheaper ways to ask a prompt, for when the day's money runs down.
import type { Prompt } from './types.ts';

/** The size of a shorter prompt's request, beside its subject. */
const SHORT_BYTES = 9500;

function shortened<T>(prompt: Prompt<T>): Prompt<T> {
  const subject = JSON.stringify(prompt.material?.[prompt.subject ?? ''] ?? '');
  const maxBytes = Math.min(prompt.maxBytes ?? Infinity, SHORT_BYTES + Buffer.byteLength(subject));
  return { ...prompt, maxBytes };
}

/** The forms to try, in order, until the ceiling allows one. A prompt without `fatigue` has only its own. */
export function formsOf<T>(prompt: Prompt<T>, isFastReady: boolean): Prompt<T>[] {
  if (!prompt.fatigue) return [prompt];

  const short = shortened(prompt);
  const forms = [prompt, short, ...(isFastReady ? [{ ...short, tier: 'fast' as const }] : [])];
  return forms.slice(Math.min(prompt.fatigue.level, forms.length - 1));
}
