// Finds corrections in the owner's messages, and words each as a rule. A rule about style becomes
// public, so it is worded by a separate call that sees nothing private but the message.
import type { Context } from '../../kernel.ts';
import { codeOf } from '../../lib/fault.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import { cut, oneLine, sentences, withoutQuotations, withoutUrls } from '../../lib/text.ts';

export interface FoundCorrection {
  text: string;
  isStyle: boolean;
  /** The id of the earlier correction that it cancels. */
  replaces?: string;
}

const MAX_RULE_LENGTH = 140;
const MAX_PER_REPLY = 5;

export function createCorrectionFinder(ctx: Context) {
  const { corrections } = ctx.voice;
  const { prompts, speech } = ctx.persona.locale;
  const prompt = prompts.correction;

  /** The sentences that are clearly orders. They count as corrections whatever the model says. */
  const ordersIn = (text: string) =>
    sentences(text).filter((line) => speech.patterns.order.some((order) => order.test(line)));

  /** A correction that names a person or a subject is private, whatever the model says. */
  const isPrivate = (text: string) =>
    speech.patterns.privateMatter.some((pattern) => pattern.test(withoutQuotations(text)));

  async function askModel(message: string, rules: readonly { id: string; text: string }[]) {
    const earlier = numbered(rules, ({ text }) => text.replace(/^- /, ''));
    const answer = await ctx.engine.ask({
      name: 'correction',
      tier: 'deep',
      schema: s.object({
        kind: s.choice(['none', 'style', 'private'], { description: prompt.kind }),
        note: s.string({ maxLength: MAX_RULE_LENGTH, description: prompt.note }),
        replaces: earlier.oneOrNone(prompt.replaces),
      }),
      text: prompt.text,
      material: { rules: earlier.lines, message },
      maxTokens: 150,
    });

    const text = withoutUrls(answer.note);
    if (answer.kind === 'none' || !text) return undefined;

    const isStyle = answer.kind === 'style' && !isPrivate(message);
    return { text, isStyle, replaces: earlier.itemAt(answer.replaces)?.id };
  }

  /** The model sees the private rules only in a second call, once the new rule is known to be private. */
  async function wordAsRule(message: string): Promise<FoundCorrection | undefined> {
    const rule = await askModel(message, corrections.ofStyle());
    if (!rule || rule.isStyle || rule.replaces || corrections.private().length === 0) return rule;

    return { ...rule, replaces: (await askModel(message, corrections.private()))?.replaces };
  }

  async function correctionIn(message: string): Promise<FoundCorrection | undefined> {
    const orders = ordersIn(message);

    // If the model gives no rule, the owner's own words are used, and stay private.
    const quoted = cut(oneLine(orders.join(' ') || message), 2 * MAX_RULE_LENGTH);
    const verbatim = { text: prompt.asked(quoted), isStyle: false };

    const rule = await wordAsRule(message).catch((error: unknown) => {
      if (codeOf(error) === 'stopped') throw error;
      return verbatim;
    });
    return rule ?? (orders.length > 0 ? verbatim : undefined);
  }

  /** It saves nothing. `isFlagged` says that the reply's model call saw a correction in the messages. */
  return async function findCorrections(messages: readonly string[], isFlagged: boolean) {
    const withOrders = messages.filter((message) => ordersIn(message).length > 0);
    if (!isFlagged && withOrders.length === 0) return [];

    // The messages are read as one text, unless several of them each give an order.
    const texts = withOrders.length > 1 ? withOrders.slice(-MAX_PER_REPLY) : [messages.join('\n')];
    const found: FoundCorrection[] = [];
    for (const text of texts) {
      const correction = await correctionIn(text);
      if (correction) found.push(correction);
    }
    return found;
  };
}
