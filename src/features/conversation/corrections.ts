// Finds corrections in the owner's messages, and words each as a rule. A rule about style becomes
// public, so it is worded by a separate call that sees nothing private but the message.
import type { Context } from '../../kernel.ts';
import { weekdayOf } from '../../lib/calendar.ts';
import { codeOf } from '../../lib/fault.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import {
  cut,
  matchesAny,
  oneLine,
  sentences,
  withoutQuotations,
  withoutUrls,
} from '../../lib/text.ts';
import {
  CONTACT_CHANGES,
  type ContactRequest,
  contactRequestIn,
  MAX_PAUSE_DAYS,
} from './contact.ts';

export interface FoundCorrection {
  text: string;
  isStyle: boolean;
  /** The id of the earlier correction that it cancels. */
  replaces?: string;
}

/** What one message asks for. */
interface Asked {
  correction?: FoundCorrection;
  contact?: ContactRequest;
}

const MAX_RULE_LENGTH = 140;
const MAX_PER_REPLY = 5;

export function createCorrectionFinder(ctx: Context) {
  const { corrections } = ctx.voice;
  const { prompts, speech, story } = ctx.persona.locale;
  const { patterns } = speech;
  const prompt = prompts.correction;

  /** The sentences that are clearly orders. They count as corrections whatever the model says. */
  const ordersIn = (text: string) =>
    sentences(text).filter(
      (line) => matchesAny(patterns.order, line) && !contactRequestIn(line, patterns),
    );

  /** A correction that names a person or a subject is private, whatever the model says. */
  const isPrivate = (text: string) => matchesAny(patterns.privateMatter, withoutQuotations(text));

  async function askModel(message: string, rules: readonly { id: string; text: string }[]) {
    const earlier = numbered(rules, ({ text }) => text.replace(/^- /, ''));
    const today = `${story.weekdays[weekdayOf(ctx.time.date())]} ${ctx.time.date()}`;

    const answer = await ctx.engine.ask({
      name: 'correction',
      tier: 'deep',
      schema: s.object({
        kind: s.choice(['none', 'style', 'private'], { description: prompt.kind }),
        note: s.string({ maxLength: MAX_RULE_LENGTH, description: prompt.note }),
        replaces: earlier.oneOrNone(prompt.replaces),
        contact: s.choice(CONTACT_CHANGES, { description: prompt.contact }),
        days: s.integer({ minimum: 0, maximum: MAX_PAUSE_DAYS, description: prompt.days(today) }),
      }),
      mayOmit: ['contact', 'days'],
      text: prompt.text,
      material: { rules: earlier.lines, message },
      maxTokens: 150,
    });

    const asked: Asked = {};
    if (answer.contact !== 'same') asked.contact = { change: answer.contact, days: answer.days };

    const text = withoutUrls(answer.note);
    if (answer.kind === 'none' || !text) return asked;

    const isStyle = answer.kind === 'style' && !isPrivate(message);
    return {
      ...asked,
      correction: { text, isStyle, replaces: earlier.itemAt(answer.replaces)?.id },
    };
  }

  /** The model sees the private rules only in a second call, once the new rule is known to be private. */
  async function wordAsRule(message: string): Promise<Asked> {
    const asked = await askModel(message, corrections.ofStyle());
    const { correction: rule } = asked;
    if (!rule || rule.isStyle || rule.replaces || corrections.private().length === 0) return asked;

    const { correction: again } = await askModel(message, corrections.private());
    return { ...asked, correction: { ...rule, replaces: again?.replaces } };
  }

  async function askedIn(message: string): Promise<Asked> {
    const orders = ordersIn(message);
    const clearRequest = contactRequestIn(message, patterns);

    // If the model gives no rule, the owner's own words are used, and stay private.
    const quoted = cut(oneLine(orders.join(' ') || message), 2 * MAX_RULE_LENGTH);
    const verbatim = { text: prompt.asked(quoted), isStyle: false };

    const { correction, contact = clearRequest } = await wordAsRule(message).catch(
      (error: unknown): Asked => {
        if (codeOf(error) === 'stopped') throw error;
        return { correction: verbatim };
      },
    );

    // A pause must end, so a message that only asks for one leaves no lasting rule.
    if (orders.length > 0) return { correction: correction ?? verbatim, contact };
    return contact?.change === 'pause' ? { contact } : { correction, contact };
  }

  /** It saves nothing. `isFlagged` says that the reply's model call saw a correction in the messages. */
  return async function findCorrections(messages: readonly string[], isFlagged: boolean) {
    const isClear = (text: string) => ordersIn(text).length > 0 || contactRequestIn(text, patterns);
    const clear = messages.filter(isClear);
    if (!isFlagged && clear.length === 0) return { corrections: [], contact: undefined };

    // The messages are read as one text, unless several of them each ask for something.
    const texts = clear.length > 1 ? clear.slice(-MAX_PER_REPLY) : [messages.join('\n')];
    const found: Asked[] = [];
    for (const text of texts) found.push(await askedIn(text));

    return {
      corrections: found.flatMap(({ correction }) => correction ?? []),
      contact: found.findLast(({ contact }) => contact)?.contact,
    };
  };
}
