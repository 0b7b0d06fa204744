// Has the model word the letter on the week, checks what it wrote, and saves it.

import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { Fault, isFatal, messageOf } from '../../../lib/fault.ts';
import { leakIn } from '../../../lib/leaks.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { plain } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { checkCitations, numbersCitedIn, TRAILING_CITATIONS } from '../citations.ts';
import { withoutOwnAddresses } from './addresses.ts';
import { compose, type Written } from './compose.ts';
import { PARTS, type Week, weekOf } from './material.ts';
import { recentLetter } from './queries.ts';
import { LETTER, type Letter } from './state.ts';

const MAX_PART_LENGTH = 900;
/** A letter that was written this many days ago is not the one to send. */
const STALE_AFTER_DAYS = 1;

async function askForWords(ctx: Context, { pieces }: Week): Promise<Written> {
  const { prompt } = ctx.persona.locale.notes.letter;
  const texts = pieces.map(({ text }) => text);
  const { lines } = numbered(texts, (text) => text);
  const field = (description: string) => s.string({ maxLength: MAX_PART_LENGTH, description });

  const answer = await ctx.engine.ask({
    name: 'letter',
    tier: 'deep',
    schema: s.object({
      learned: field(prompt.learned),
      wrong: field(prompt.wrong),
      bets: field(prompt.bets),
      worth: field(prompt.worth),
    }),
    mayOmit: PARTS,
    text: prompt.text,
    system: await ctx.voice.identity(OWNER),
    material: Object.fromEntries(
      PARTS.map((part) => [part, lines.filter((_, index) => pieces[index]?.part === part)]),
    ),
    maxTokens: 1500,
  });

  const cleaned = PARTS.map((part) => {
    const tidied = plain(answer[part]).replace(TRAILING_CITATIONS, '$2$1');
    const words = withoutOwnAddresses(tidied, texts.join(' '));
    return leakIn(words) ? '' : words.split('\n').map(ctx.voice.withoutMood).join('\n');
  });

  const checked = await checkCitations(ctx, cleaned, texts);
  if (numbersCitedIn(checked.join(' ')).length === 0) {
    throw new Fault('invalid', t`The model wrote nothing that its citations bear out.`);
  }
  return Object.fromEntries(PARTS.map((part, index) => [part, checked[index]]));
}

/** It rejects if the model cannot be asked, or wrote nothing of use. The earlier letter then stays. */
export async function writeLetter(ctx: Context, week = weekOf(ctx, ctx.persona.locale)) {
  if (week.pieces.length === 0) throw new Fault('absent', t`There is nothing to write about.`);

  const written = await askForWords(ctx, week);
  const letter: Letter = { at: ctx.time.iso(), ...compose(week, ctx.persona.locale, written) };
  ctx.store.open(LETTER).update((state) => (state.letters = [letter]));
  return letter;
}

/** The text of the weekly message. Without a model it is the plain letter, which says why. */
export async function letterToSend(ctx: Context): Promise<string> {
  const { locale } = ctx.persona;
  const week = weekOf(ctx, locale);
  if (week.pages === 0) return compose(week, locale).text;

  try {
    return (recentLetter(ctx, STALE_AFTER_DAYS) ?? (await writeLetter(ctx, week))).text;
  } catch (error) {
    if (isFatal(error)) throw error;

    // A server's own words may not be fit to send.
    const why = ctx.net.scrub(messageOf(error));
    const notice = locale.notes.letter.plain(leakIn(why) ? '' : why).trim();
    return `${compose(week, locale).text}\n\n${notice}`;
  }
}
