// Sends an intention's messages to its person, words the report on what was read for it, and applies
// the guests' quota.
import type { Context } from '../../kernel.ts';
import { addressesIn } from '../../lib/address.ts';
import { audienceOf, OWNER } from '../../lib/audience.ts';
import { isFatal } from '../../lib/fault.ts';
import * as s from '../../lib/schema.ts';
import type { Finding, Messenger } from '../intentions/keeping.ts';
import type { Intention } from '../intentions/state.ts';
import type { Contacts } from './contact.ts';
import { timeLabel } from './history.ts';
import { gatherKnown, materialOf, promptLimits, saidBefore, saidLine } from './material.ts';
import type { ReplyQueue } from './reply-queue.ts';

/** The kind of story line for an intention's message. Any other counts as a reply. */
const STORY_KINDS: Record<string, string> = { remind: 'send_reminder', ask_after: 'reach_out' };

const MAX_REPORT_TOKENS = 900;
/** The pages matter most in a report, and the conversation before it least. */
const PAGE_WEIGHT = 4;

export function createMessenger(ctx: Context, queue: ReplyQueue, contacts: Contacts): Messenger {
  const { locale } = ctx.persona;
  const prompt = locale.prompts.report;
  const schema = s.object({
    message: s.string({ description: prompt.message }),
    offTopic: s.boolean({ description: prompt.offTopic }),
  });

  function send({ id, kind, person, via }: Intention, text: string) {
    const to = audienceOf(person);
    ctx.outlets.send({ to, text, intention: { id, via } });

    // A report ends in its addresses, each on its own line. The story leaves those out.
    const words = text.replace(/\nhttps?:\/\/\S+$/gm, '');
    ctx.story.tell(STORY_KINDS[kind] ?? 'reply', saidLine(ctx, to, words));
  }

  async function askForReport(intention: Intention, findings: readonly Finding[]) {
    const { kind, about, heard, at, person } = intention;
    const to = audienceOf(person);
    const known = await gatherKnown(ctx, to, about);
    const {
      earlier,
      portrait,
      'about-them': aboutThem,
    } = materialOf(ctx, to, known, ctx.time.iso());

    const pages = findings.map(({ title, url, text }, index) => [
      `page-${index + 1}`,
      { text: `${title} (${new URL(url).host})\n\n${text}`, about: `${about} ${heard}` },
    ]);
    const { weights, maxBytes } = promptLimits(ctx);
    const pageWeights = pages.map(([tag]) => [tag, PAGE_WEIGHT / pages.length]);

    const { checkedText, answer } = await ctx.voice.speak({
      name: 'report',
      schema,
      uncut: ['message'],
      mayOmit: ['offTopic'],
      text: `${kind === 'read' ? prompt.read : prompt.lookedUp} ${prompt.text}`,
      material: {
        portrait,
        'about-them': aboutThem,
        earlier,
        ...Object.fromEntries(pages),
        found: findings.map(({ found }) => found),
        'they-asked': `${timeLabel(at, locale)} ${heard}`,
        subject: about,
      },
      weights: { ...weights, earlier: 1, ...Object.fromEntries(pageWeights) },
      maxBytes,
      maxTokens: MAX_REPORT_TOKENS,
      mayBeRefused: person !== OWNER,

      to,
      heard,
      before: saidBefore(known),
      spoken: ({ message }) => message,
    });
    return { words: checkedText, hasSources: kind === 'read' || !answer.offTopic };
  }

  /** The reading is paid for, so without a model it is still reported, in the words of the reading. */
  async function report(intention: Intention, findings: readonly Finding[]) {
    const { words, hasSources } = await askForReport(intention, findings).catch(
      (error: unknown) => {
        if (isFatal(error)) throw error;

        const found = locale.story.join(findings.map((finding) => finding.found));
        const { plainReport } = ctx.intentions.localeOf(intention).intentions;
        return { words: plainReport(found), hasSources: true };
      },
    );

    // Code gives the addresses, so they are those that were read.
    const urls = hasSources ? findings.map(({ url }) => url) : [];
    const withoutAddresses = addressesIn(words).reduce((rest, one) => rest.replace(one, ''), words);
    return [withoutAddresses.trim(), ...urls].join('\n');
  }

  return {
    send,
    report,
    mayDisturb: (person) => !ctx.outlets.isQuiet() && !contacts.isPaused(audienceOf(person)),
    hasQuota: queue.hasQuota,
    withQuota: queue.withQuota,
  };
}
