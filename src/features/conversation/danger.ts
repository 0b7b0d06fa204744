// Notices that a person may be in danger. This is a best effort: patterns for the clear cases, which
// need no model, and the model's own judgement for the rest.
import type { Context } from '../../kernel.ts';
import { type Audience, audienceOf } from '../../lib/audience.ts';
import { HOUR } from '../../lib/units.ts';
import type { Heard } from '../../voice/messages.ts';
import { contactWith, showsDanger } from './queries.ts';

/** "shown": these messages show it. "recent": an earlier one did, a short while ago. */
export type Danger = 'shown' | 'recent';

/** For this long after a sign of danger, every message of that person is urgent. */
const CONCERN_MS = 3 * HOUR;

export function dangerOf(
  ctx: Context,
  person: Audience,
  messages: readonly Heard[],
): Danger | undefined {
  const { patterns } = ctx.persona.locale.speech;
  const { dangerAt = '', dangerId } = contactWith(ctx.store, person);
  const isSign = ({ id, text }: Heard) => id === dangerId || showsDanger(text, patterns);
  if (messages.some(isSign)) return 'shown';

  return ctx.time.now() - Date.parse(dangerAt) < CONCERN_MS ? 'recent' : undefined;
}

export const isUrgent = (ctx: Context, messages: readonly Heard[]) =>
  messages[0] !== undefined && dangerOf(ctx, audienceOf(messages[0].from), messages) !== undefined;
