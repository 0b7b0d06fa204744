// dig: reads several pages on one topic, and writes a note with its sources. Without a search, it
// uses the readings that it remembers.

import type { Context } from '../../../kernel.ts';
import { siteOf } from '../../../lib/address.ts';
import { isPublic, PUBLIC } from '../../../lib/audience.ts';
import { codeOf, isFatal } from '../../../lib/fault.ts';
import { top } from '../../../lib/math.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { fitLine } from '../../../lib/story-line.ts';
import { cut, oneLine, plain, sentences, withoutCitations } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Episode } from '../../memory/state.ts';
import { renumbered } from '../citations.ts';
import { noteNameFor } from '../notes.ts';
import { sampleByPull } from '../pull.ts';
import { allPursuits, hasNoteOn } from '../queries.ts';
import { createPageReading, type Reading } from '../read-page.ts';
import { type ListedLead, NOTES } from '../state.ts';

const AFFORDANCE = 0.5;
const MAX_NEW_PAGES = 3;
/** A note is based on this many readings. A topic needs the minimum before a dig starts. */
const PIECES = { min: 2, max: 8 };
/** The least time between two digs into one topic. */
const COOLDOWN_MS = 10 * DAY;
/** A dig starts only if this many deep calls can be paid. */
const CALLS_TO_START = 4;

export function dig(ctx: Context): Act {
  const { world, time, memory, engine, interests } = ctx;
  const { story: say, prompts } = ctx.persona.locale;
  const readPage = createPageReading(ctx);

  const canPay = (calls: number) => ctx.energy.affords(calls * engine.usualCost('deep'));
  const isPursued = (topic: string) =>
    allPursuits(ctx.store).some(({ subject }) => subject === topic);
  const readyTopics = () =>
    interests.readyToDig(PIECES.min, time.now() - COOLDOWN_MS).filter((topic) => !isPursued(topic));

  /** Takes one lead per site, because a second page of a site is not a second source. */
  async function leadsOn(topic: string): Promise<ListedLead[]> {
    const found = sampleByPull(ctx, (world.canSearch() && (await world.search(topic))) || []);
    const bySite = new Map(found.toReversed().map((lead) => [siteOf(lead.url), lead]));
    return top(bySite.values(), MAX_NEW_PAGES, ({ url }) => ctx.sources.pull(url));
  }

  async function readAbout(topic: string): Promise<Reading[]> {
    const readings: Reading[] = [];

    for (const lead of await leadsOn(topic)) {
      if (!canPay(2)) break;

      world.readingList.markSeen([lead]);
      try {
        readings.push(await readPage(lead));
      } catch (error) {
        if (isFatal(error)) throw error;
        ctx.trace.write('unread', { url: lead.url, failure: codeOf(error) });
      }
    }
    return readings;
  }

  /** The new and the remembered readings, one per page, except those whose belief was given up. */
  async function piecesOn(topic: string, fresh: Episode[]): Promise<Episode[]> {
    const ids = interests.all().find((interest) => interest.topic === topic)?.from ?? [];
    const recalled = await memory.recall(topic, { limit: PIECES.max, audience: PUBLIC });
    const remembered = [...ids.toReversed().flatMap((id) => memory.get(id) ?? []), ...recalled];

    const readings = [...fresh, ...remembered.filter((one) => one.url && isPublic(one))];
    const byPage = new Map(readings.map((one) => [one.url, one]));
    const isStillBelieved = ({ belief = '' }: Episode) => ctx.beliefs.get(belief)?.held !== false;
    return [...byPage.values()].filter(isStillBelieved).slice(0, PIECES.max);
  }

  async function writeNote(topic: string, pieces: Episode[]) {
    const answer = await engine.ask({
      name: 'note',
      tier: 'deep',
      schema: s.object({ note: s.words(1600, prompts.note.note) }),
      text: prompts.note.text,
      system: await ctx.voice.shortIdentity(),
      material: { topic, pieces: numbered(pieces, ({ text }) => text).lines },
      maxTokens: 900,
    });

    // Removes each citation of a piece that was not offered.
    const written = ctx.voice.withoutMood(plain(answer.note));
    const note = renumbered(written, (number) => (pieces[number - 1] ? number : undefined));
    const sources = numbered(pieces, ({ url }) => `<${url}>`).lines.join('\n');

    const file = `${NOTES.file}/${noteNameFor(time.date(), topic)}`;
    ctx.store.write(file, `# ${topic}\n\n${note}\n\n## ${say.sources}\n\n${sources}\n`);
    return { file, note };
  }

  async function run(): Promise<Outcome> {
    const topic = ctx.dice.pick(readyTopics());
    const readings = await readAbout(topic);
    const fresh = readings.map(({ episode }) => episode);
    const pieces = await piecesOn(topic, fresh);

    if (pieces.length < PIECES.min) {
      interests.dug(topic);
      return { ok: true, note: topic, story: say.dugInVain(topic), satisfies: { depth: 0.2 } };
    }

    if (hasNoteOn(ctx.store, pieces)) {
      interests.dug(topic);
      return { ok: true, note: topic, story: say.dugAgain(topic), satisfies: { depth: 0.4 } };
    }

    const { file, note } = await writeNote(topic, pieces);
    interests.dug(topic);
    memory.strengthen(pieces.filter((piece) => !fresh.includes(piece)).map(({ id }) => id));

    const mainPoint = cut(oneLine(sentences(withoutCitations(note))[0] ?? ''), 200);
    const changes = readings.flatMap((reading) => reading.changes);
    return {
      ok: true,
      note: file,
      story: fitLine(say.join, say.dug(topic, fresh.length, mainPoint), changes),
      satisfies: { depth: 0.9, curiosity: 0.1 * fresh.length },
      affect: 'calm',
    };
  }

  const affordance = () => (canPay(CALLS_TO_START) && readyTopics().length > 0 ? AFFORDANCE : 0);

  return { name: 'dig', drive: 'depth', cost: 'deep', affordance, run };
}
