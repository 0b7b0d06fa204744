// note_facts: after an answer that learned something, turns those messages into single facts, and ends or
// removes the facts that they outdate. If it finds none or fails, the answer's own note stays.
import type { Context } from '../../../kernel.ts';
import type { Audience } from '../../../lib/audience.ts';
import { weekdayOf } from '../../../lib/calendar.ts';
import { isFatal, messageOf } from '../../../lib/fault.ts';
import { top } from '../../../lib/math.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Heard } from '../../../voice/messages.ts';
import type { Contacts } from '../contact.ts';
import { createFacts, isCore } from '../facts/facts.ts';
import { isGrounded, sourceOf } from '../facts/learning.ts';
import { relevanceOf } from '../facts/wording.ts';
import { historyLines, historyWith } from '../history.ts';
import type { ReplyQueue } from '../reply-queue.ts';
import { CONTACTS, FACT_KINDS, MAX_FACT_LENGTH, type Note, type Unsorted } from '../state.ts';
import { isSaid, type TranscriptLine } from '../transcript.ts';

const MAX = { known: 30, earlier: 4, searched: 200, facts: 8, wrong: 3, requestBytes: 10_000 };

const textOf = (lines: readonly { text: string }[]) => lines.map(({ text }) => text).join('\n');

export function noteFacts(ctx: Context, queue: ReplyQueue, contacts: Contacts): Act {
  const facts = createFacts(ctx);
  const { locale } = ctx.persona;
  const prompt = locale.prompts.facts;

  const next = () =>
    ctx.store
      .open(CONTACTS)
      .get()
      .contacts.find(({ unsorted }) => unsorted?.length);

  /** The facts that the messages may bear on. Among equals, a core fact comes first, and then the latest. */
  function relatedFacts(person: Audience, cue: string, draftId?: string): Note[] {
    const current = facts.of(person).filter(({ id, until }) => !until && id !== draftId);
    return top(
      current.reverse(),
      MAX.known,
      (note) => relevanceOf(note, cue) + Number(isCore(note)) / 1000,
    );
  }

  async function ask(messages: Heard[], earlier: TranscriptLine[], related: Note[], date: string) {
    const known = numbered(related, ({ at, text }) => `${at.slice(0, 10)} ${text}`);
    const fact = s.object({
      text: s.string({ maxLength: MAX_FACT_LENGTH, description: prompt.fact }),
      kind: s.choice(FACT_KINDS, { description: prompt.kind }),
      date: s.string({ description: prompt.date }),
      replaces: known.oneOrNone(prompt.replaces),
    });

    const answer = await ctx.engine.ask({
      name: 'facts',
      tier: 'fast',
      schema: s.object({
        facts: s.array(fact, { maxItems: MAX.facts, description: prompt.facts }),
        wrong: known.upTo(MAX.wrong, prompt.wrong),
        nothingNew: s.boolean({ description: prompt.nothingNew }),
      }),
      mayOmit: ['facts', 'wrong', 'nothingNew', 'kind', 'date', 'replaces'],
      text: prompt.text(`${locale.story.weekdays[weekdayOf(date)]} ${date}`),
      material: {
        known: known.lines,
        earlier: { log: historyLines(earlier, locale) },
        message: messages.map(({ text }) => text),
      },
      closingTag: 'message',
      weights: { message: 4 },
      maxBytes: MAX.requestBytes,
      maxTokens: 700,
      mayBeRefused: true,
    });

    return {
      found: answer.facts.map((one) => ({ ...one, outdated: known.itemAt(one.replaces) })),
      nothingNew: answer.nothingNew,
      wrong: known.itemsAt(answer.wrong).map(({ id }) => id),
    };
  }

  async function sort(person: Audience, { ids, draftId = '' }: Unsorted): Promise<number> {
    const history = historyWith(ctx.store, person, { maxLines: MAX.searched });
    const messages = history.filter(
      (line): line is Heard => !isSaid(line) && ids.includes(line.id),
    );
    const [first] = messages;
    if (!first) return 0;

    const earlier = history.slice(0, history.indexOf(first)).slice(-MAX.earlier);
    const draft = facts.of(person).filter(({ id }) => id === draftId);
    const said = textOf([...earlier, ...messages, ...draft]);
    const date = first.at.slice(0, 10);

    const { found, wrong, nothingNew } = await ask(
      messages,
      earlier,
      relatedFacts(person, said, draftId),
      date,
    );
    const grounded = found.filter(({ text }) => isGrounded(text, said));
    if (grounded.length + wrong.length === 0 && !nothingNew) return 0;

    facts.remove(person, [draftId], true);
    facts.remove(person, wrong);

    for (const { text, kind, date: day, outdated } of grounded) {
      const added = facts.add(person, { text, kind, date: day, message: sourceOf(text, messages) });
      if (outdated && outdated.id !== added.id) facts.end(person, outdated.id, date);
    }
    return grounded.length;
  }

  async function run(): Promise<Outcome> {
    const { id: person = '', unsorted: [item] = [] } = next() ?? {};
    if (!item) return { ok: false, note: 'nothing to note' };

    const speaker = `${person}`;
    let outcome: Outcome;
    try {
      const count = queue.hasQuota(speaker)
        ? await queue.withQuota(speaker, () => sort(person, item))
        : 0;
      outcome = { ok: true, details: { facts: count } };
    } catch (error) {
      if (isFatal(error)) throw error;
      outcome = { ok: true, note: ctx.net.scrub(messageOf(error)) };
    }

    contacts.update(person, {
      unsorted: contacts.of(person).unsorted?.filter((one) => one !== item),
    });
    return outcome;
  }

  /** When the day's money or calls run low, they go on answers, and the sorting waits for the next day. */
  const canPay = () => ctx.energy.fatigue().level < 2 && ctx.energy.affordsOnRequest(0);

  /** Anything else that is due goes first. */
  const due = () =>
    next() && ctx.conversation.waiting().length === 0 && canPay() ? ctx.time.now() : undefined;

  return { name: 'note_facts', cost: 'fast', due, run };
}
