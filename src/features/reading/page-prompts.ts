// The two model calls of any reading: the bet before the page is fetched, and the understanding after.
import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { isPublic } from '../../lib/audience.ts';
import { extended } from '../../lib/objects.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutUrls } from '../../lib/text.ts';
import type { ListedLead } from './state.ts';
import { isLong, study } from './study.ts';
import type { Page } from './web/readers.ts';

/** In characters. A shorter page has little to say beside its main claim. */
const MIN_STUDIED_LENGTH = 600;

const outOfTen = (description: string) => s.integer({ minimum: 0, maximum: 10, description });

/** The title of a link is only a guess, so the page's own title replaces it. */
export const titleOf = (lead: ListedLead, page: Page) => (lead.via && page.title) || lead.title;

export type Understanding = Awaited<ReturnType<ReturnType<typeof createPagePrompts>['understand']>>;

export function createPagePrompts(ctx: Context) {
  const { engine, voice } = ctx;
  const { story: say, prompts } = ctx.persona.locale;

  const betSchema = s.object({
    expect: s.words(200, prompts.bet.expect),
    chance: outOfTen(prompts.bet.chance),
  });

  const { understand: meanings } = prompts;
  const understandSchema = s.object({
    found: s.words(360, meanings.found),
    verdict: s.choice(['right', 'partly', 'wrong'], { description: meanings.verdict }),
    worth: outOfTen(meanings.worth),
    topics: s.array(s.words(40, meanings.topic), { maxItems: 3, description: meanings.topics }),
    quote: s.string({ maxLength: 300, description: meanings.quote }),
    claim: s.string({ maxLength: 240, description: meanings.claim }),
    question: s.string({ maxLength: 160, description: meanings.question }),
    story: s.string({ maxLength: 480, description: meanings.story }),
  });

  /** `hunch` is the model's chance, from 0 to 1, that the page is worth reading. */
  async function bet(lead: ListedLead): Promise<{ expect: string; hunch: number }> {
    const believed = ctx.beliefs.about(lead.title, 12).filter((one) => one.held && isPublic(one));
    const answer = await engine.ask({
      name: 'bet',
      tier: 'fast',
      schema: betSchema,
      text: prompts.bet.text,
      system: await voice.shortIdentity(),
      material: {
        title: lead.title,
        site: siteOf(lead.url),
        summary: lead.summary ?? '',
        'linked-from': lead.via ?? '',
        believed: believed.slice(0, 4).map(({ claim }) => claim),
      },
      subject: 'title',
      maxTokens: 200,
    });
    return { expect: withoutUrls(answer.expect), hunch: answer.chance / 10 };
  }

  /**
   * The answer, with the page's title and the reading's line for the story. A long page is first gone
   * through whole, and so is any page that is read with a `focus`. That gives the `points`.
   */
  async function understand(lead: ListedLead, expect: string, page: Page, focus?: string) {
    const about = focus ?? `${lead.title} ${expect}`;
    const isCut = isLong(ctx, page);
    const isStudied = focus ? page.text.length > MIN_STUDIED_LENGTH : isCut;
    const points = isStudied ? await study(ctx, page, about) : [];

    const answer = await engine.ask({
      name: 'understand',
      tier: 'deep',
      schema: understandSchema,
      mayOmit: ['story'],
      text: prompts.understand.text,
      system: await voice.shortIdentity(),
      material: {
        title: titleOf(lead, page),
        page: { text: page.text, about },
        ...(isCut && { 'from-all-of-the-page': points.map(({ quote }) => quote) }),
        bet: expect,
      },
      subject: 'page',
      maxTokens: 900,
    });

    const title = cut(withoutUrls(titleOf(lead, page)), 90);
    const found = say.sentence(voice.withoutMood(withoutUrls(answer.found)));

    /** The line follows `opened`. If the model wrote none, a template tells the bet and the finding. */
    const storyAfter = (opened: string) =>
      inOwnWords(ctx, answer.story, opened) ??
      say.read(opened, say.sentence(expect), say.verdicts[answer.verdict], found);

    return extended(answer, { title, found, points, storyAfter });
  }

  return { bet, understand };
}

/** The model's own line for the story, after an opening by code. Undefined if it wrote none. */
export function inOwnWords({ voice, persona }: Context, written: string, opening: string) {
  const { join, sentence } = persona.locale.story;
  const words = voice.withoutMood(withoutUrls(written));
  return /\p{L}/u.test(words) ? join([opening, sentence(words)]) : undefined;
}
