// Turns a correction from the owner into a standing note. A note on style becomes public, so it is
// worded in a call of its own, which sees the owner's message and nothing else that is private.
import type { Context } from '../../kernel.ts';
import { codeOf } from '../../lib/fault.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import { cut, oneLine, sentences, unquoted, withoutAddresses } from '../../lib/text.ts';
import type { Episode } from '../memory/episode.ts';

const NOTE_LENGTH = 140;
const MOST_AT_ONCE = 5;

/** Orders so plain that they are corrections whatever the model makes of them. */
const PLAIN_ORDERS = [
  /^(?:please |can you |could you )?(?:stop|quit) (?:\w+ing|with the) \w/i,
  /^(?:from now on,? )?(?:please )?(?:don['’]?t|do not|never) (?:ever )?(?:use|say|call|ask|end|start|write|mention) (?!never|that\b)\S/i,
  /^from now on,? (?:please |always )?(?:use|say|call|write|keep|be|answer|talk) \S/i,
  /^(?:请|你|以后|今后|能不能)*(?:别|不要|不许)(?:再|老是?|总是?|每[次句])*都?(?:用|叫我|问我|反问|提(?![了啦]))./,
];

/** A name, or talk of a subject, is never only about style, whatever the model calls it. */
const SIGNS_OF_PRIVATE = [
  /[a-z,] (?!I\b|English|Chinese|British|American|Markdown)[A-Z][a-z]/,
  /\b(?:about|mention|bring up|call me|my|our|his|her)\b|提|聊|叫我|我的|我[爸妈哥姐弟妹]/i,
];

const PROMPT = {
  en: {
    text: 'My person wrote this to me. Do they ask me to talk or behave differently from now on?',
    kind:
      '"style" if it is only about my manner of writing, "private" if it names any person, ' +
      'subject or fact of theirs, "none" if they ask no such thing',
    note: 'what I will do from now on, as one short rule',
    replaces: 'the earlier rule that this one overturns',
    asked: (text: string) => `My person told me: "${text}"`,
  },
  zh: {
    text: '我的那个人给我发了这段话。是不是要我今后改一改说话或做事的方式？',
    kind: '只关乎我的措辞和语气就选 "style"；提到任何人、话题或对方的私事就选 "private"；没有这种要求就选 "none"',
    note: '我今后怎么做，写成一条简短的规矩',
    replaces: '被这条推翻的旧规矩',
    asked: (text: string) => `我的那个人说过：“${text}”`,
  },
};

const ordersIn = (text: string) =>
  sentences(text).filter((line) => PLAIN_ORDERS.some((order) => order.test(line)));

export function createCorrector(ctx: Context) {
  const { corrections } = ctx.voice;
  const say = ctx.persona.pick(PROMPT);

  async function noteFor(heard: string, rules: readonly { id: string; text: string }[]) {
    const earlier = numbered(rules, ({ text }) => text.replace(/^- /, ''));
    const answer = await ctx.engine.ask({
      name: 'correction',
      tier: 'deep',
      schema: s.object({
        kind: s.choice(['none', 'style', 'private'], { description: say.kind }),
        note: s.string({ maxLength: NOTE_LENGTH, description: say.note }),
        replaces: earlier.oneOrNone(say.replaces),
      }),
      text: say.text,
      material: { rules: earlier.lines, message: heard },
      maxTokens: 150,
    });

    const text = withoutAddresses(answer.note);
    const namesSomething = SIGNS_OF_PRIVATE.some((sign) => sign.test(unquoted(heard)));
    const isStyle = answer.kind === 'style' && !namesSomething;
    const note = { text, isStyle, replaces: earlier.at(answer.replaces)?.id };
    return answer.kind === 'none' || !text ? undefined : note;
  }

  /** The private rules are shown only once the new one is known to be private too. */
  async function word(heard: string) {
    const note = await noteFor(heard, corrections.ofStyle());
    if (!note || note.isStyle || note.replaces || corrections.private().length === 0) return note;

    return { ...note, replaces: (await noteFor(heard, corrections.private()))?.replaces };
  }

  async function correctionIn(heard: string) {
    const orders = ordersIn(heard);

    // Where no rule can be had from the model, the owner's own words stand, and stay private.
    const verbatim = {
      text: say.asked(cut(oneLine(orders.join(' ') || heard), 2 * NOTE_LENGTH)),
      isStyle: false,
    };
    const worded = await word(heard).catch((error: unknown) => {
      if (codeOf(error) === 'stopped') throw error;
      return verbatim;
    });

    return worded ?? (orders.length > 0 ? verbatim : undefined);
  }

  /** Resolves to the function that makes the corrections in these messages hold, if there are any. */
  async function consider(messages: readonly string[], seemsOne: boolean) {
    const ordering = messages.filter((message) => ordersIn(message).length > 0);
    if (!seemsOne && ordering.length === 0) return undefined;

    // A burst is read as a whole, unless several of its messages each give an order.
    const texts = ordering.length > 1 ? ordering.slice(-MOST_AT_ONCE) : [messages.join('\n')];
    const notes: { text: string; isStyle: boolean }[] = [];
    for (const text of texts) {
      const note = await correctionIn(text);
      if (note) notes.push(note);
    }
    if (notes.length === 0) return undefined;

    return (from: readonly Episode[]) => {
      for (const note of notes) corrections.add({ ...note, from: from.map(({ id }) => id) });
    };
  }

  return { consider };
}
