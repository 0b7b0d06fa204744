// Lets a person have something erased by asking for it. The agent lists what it would erase, and a yes in
// their next message does it. A person can name only their own messages and facts.
import type { Context } from '../../kernel.ts';
import { audienceOf, type Speaker } from '../../lib/audience.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import { cut, matchesAny, oneLine } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';
import { localeFor } from '../../locales/index.ts';
import type { Locale } from '../../locales/types.ts';
import type { Heard } from '../../voice/messages.ts';
import { intentionLine, openIntentions } from '../intentions/queries.ts';
import type { Contacts } from './contact.ts';
import { relevanceOf } from './facts/wording.ts';
import { historyLines } from './history.ts';
import type { Known } from './material.ts';
import type { PendingReply } from './reply-queue.ts';
import type { Archive } from './search/archive.ts';
import { findLines } from './search/found-lines.ts';
import type { Contact } from './state.ts';
import { isSaid } from './transcript.ts';

interface Candidate {
  id: string;
  at: string;
  text: string;
  /** For a fact, the message that told it. */
  source?: { id: string; quote: string };
}

/** How many things the model chooses among: their latest messages, older ones that match, and facts. */
const MAX = { latest: 6, older: 24, facts: 8, earlier: 8, requestBytes: 14_000 };
const LENGTH = { offered: 300, listed: 80 };
/** A later yes no longer counts. */
const VALID_FOR_MS = DAY;

const REQUEST = 'forget-in-talk';

const textOf = (messages: readonly Heard[]) =>
  messages.map(({ text }) => text.replaceAll('’', "'")).join('\n');

export function createForgetting(ctx: Context, contacts: Contacts, archive: Archive) {
  const { locale } = ctx.persona;
  const { patterns } = locale.speech;

  /** The erasure that waits for this person's yes. */
  function proposedTo(speaker: Speaker): Contact['erasing'] {
    const { erasing } = contacts.of(audienceOf(speaker));
    return erasing && ctx.time.now() - Date.parse(erasing.at) < VALID_FOR_MS ? erasing : undefined;
  }

  /**
   * `modelSaysYes` counts unless their words say no. A bare yes counts only if the agent has said
   * nothing since its question, and neither counts if it was written before that.
   */
  function isConfirmed({ speaker, messages }: PendingReply, modelSaysYes = false): boolean {
    const heard = textOf(messages);
    const proposal = proposedTo(speaker);
    if (!proposal || matchesAny(patterns.dissent, heard)) return false;

    const askedAt = Date.parse(proposal.at);
    if (messages.some(({ at }) => Date.parse(at) < askedAt)) return false;

    const lastSaid = ctx.conversation.history(audienceOf(speaker)).findLast(isSaid);
    const hasSpokenSince = Date.parse(lastSaid?.at ?? '') > askedAt;
    return modelSaysYes || (!hasSpokenSince && matchesAny(patterns.confirmsErasure, heard));
  }

  /**
   * What the question lists. A chosen fact is shown as the message that told it, so that the matter is not
   * repeated many times. The other facts and the open intentions of those messages would go too.
   */
  function listOf(speaker: Speaker, chosen: readonly Candidate[]): Candidate[] {
    const asSaid = (one: Candidate) =>
      one.source ? { id: one.source.id, at: one.at, text: one.source.quote } : one;
    const said = new Map(chosen.map(asSaid).map((one) => [one.id, one]));

    const others = ctx.people
      .get(audienceOf(speaker))
      .notes.filter(
        ({ id, source }) => said.has(source?.id ?? '') && !chosen.some((one) => one.id === id),
      );
    const intentions = openIntentions(ctx.store, speaker)
      .filter(({ from }) => from?.some((id) => said.has(id)))
      .map((one) => ({ ...one, text: intentionLine(one, locale) }));

    return [...said.values(), ...others, ...intentions];
  }

  /** Of messages that came together, only those that ask for it are erased, if that can be told. */
  function askingAmong(messages: readonly Heard[]): readonly Heard[] {
    const asking = messages.filter((message) =>
      matchesAny(patterns.asksToForget, textOf([message])),
    );
    return asking.length > 0 ? asking : messages;
  }

  function candidatesFor(
    { speaker, messages }: PendingReply,
    known: Known,
    subject: string,
  ): Candidate[] {
    const person = audienceOf(speaker);
    const cue = subject || textOf(messages);
    const found = findLines(archive, person, {
      text: cue,
      limit: 2 * MAX.older,
      skipped: messages.length,
    });

    const latest = known.history.filter((line) => !isSaid(line)).slice(-MAX.latest);
    const older = found
      .map(({ line }) => line)
      .filter((line) => !isSaid(line))
      .slice(0, MAX.older);
    const facts = known.notes.filter((note) => relevanceOf(note, cue) > 0).slice(0, MAX.facts);

    const byId = new Map([...facts, ...older, ...latest].map((one) => [one.id, one]));
    return [...byId.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  }

  /** What they want erased. Undefined if they ask for no such thing. */
  async function findRequested(pending: PendingReply, known: Known, subject: string) {
    const heard = textOf(pending.messages);
    const isAsked = matchesAny(patterns.asksToForget, heard);
    if (!subject && !isAsked) return undefined;

    const candidates = candidatesFor(pending, known, subject);
    if (candidates.length === 0) return isAsked ? [] : undefined;

    const list = numbered(
      candidates,
      ({ at, text }) => `${at.slice(0, 10)} ${cut(text, LENGTH.offered)}`,
    );

    const { erase } = await ctx.engine.ask({
      name: 'forget',
      tier: 'deep',
      schema: s.object({ erase: list.upTo(candidates.length, locale.prompts.forget.erase) }),
      text: locale.prompts.forget.text,
      material: {
        earlier: { log: historyLines(known.history.slice(-MAX.earlier), locale) },
        'they-told-me': list.lines,
        message: heard,
      },
      closingTag: 'message',
      weights: { 'they-told-me': 4, message: 2 },
      maxBytes: MAX.requestBytes,
      mayBeRefused: true,
    });

    const chosen = list.itemsAt(erase);
    if (chosen.length > 0) return chosen;

    const previous = known.history.filter((line) => !isSaid(line)).slice(-1);
    if (matchesAny(patterns.asksToForgetLast, heard)) return previous;
    return subject && isAsked ? [] : undefined;
  }

  /** Saves what waits for their yes, and returns the lines that tell them. */
  function propose(
    { speaker, messages }: PendingReply,
    chosen: Candidate[] | undefined,
    words: Locale,
  ) {
    const say = words.facts.erasure;
    const wasProposed = proposedTo(speaker) !== undefined;
    const ids = [...(chosen ?? []), ...askingAmong(messages)].map(({ id }) => id);

    contacts.update(audienceOf(speaker), {
      erasing: chosen?.length ? { ids, at: ctx.time.iso() } : undefined,
    });
    if (!chosen) return wasProposed ? [say.notDone] : [];
    if (chosen.length === 0) return [say.notFound];

    const lineOf = ({ at, text }: Candidate) =>
      `${at.slice(0, 10)} ${cut(oneLine(text), LENGTH.listed)}`;
    return [say.question(listOf(speaker, chosen).map(lineOf))];
  }

  /** The erasure waits until no act is running, since one could write the erased words again. */
  function confirm({ speaker, messages }: PendingReply, { language }: Locale) {
    const ids = [...(proposedTo(speaker)?.ids ?? []), ...messages.map(({ id }) => id)];
    const { via } = messages.at(-1) as Heard;

    ctx.requests.post(REQUEST, { ids: JSON.stringify(ids), speaker, via, language });
    contacts.update(audienceOf(speaker), { erasing: undefined });
    ctx.conversation.letRest(messages);
  }

  ctx.requests.define({
    name: REQUEST,
    run({ ids = '[]', speaker = '', via, language = '' }, id = '') {
      const erasure = ctx.store.planErasure({ ids: JSON.parse(ids) });
      const { done } = (language === locale.language ? locale : localeFor(language)).facts.erasure;
      const asked = { id, at: ctx.time.iso(), from: speaker, text: '', via };

      // The request has no words, and stays until its report is saved. After a kill it runs again.
      erasure.apply();
      ctx.outlets.send({ to: audienceOf(speaker), text: done, answers: [asked], notesAt: 0 });
    },
  });

  return {
    isProposed: (speaker: Speaker) => proposedTo(speaker) !== undefined,
    isConfirmed,
    findRequested,
    propose,
    confirm,
  };
}
