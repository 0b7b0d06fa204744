// It reads several pieces on one topic and writes a note with its sources. With no web at hand, it
// works from what it remembers reading.
import type { Context } from '../../../kernel.ts';
import { siteOf } from '../../../lib/address.ts';
import { isPublic, PUBLIC } from '../../../lib/audience.ts';
import { codeOf } from '../../../lib/fault.ts';
import { top } from '../../../lib/math.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { cut, oneLine, plain, sentences } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Episode } from '../../memory/episode.ts';
import { createReader } from '../read-page.ts';
import type { Kept } from '../reading-list.ts';
import { noticed } from '../triage.ts';

const MOST_READ = 3;
const MOST_PIECES = 8;
/** It digs where it has read this much already, and not twice in this long. */
const LEAST_PIECES = 2;
const FALLOW = 10 * DAY;
const EAGERNESS = 0.5;
/** A dig is several deep calls, so it waits until it can pay for this many. */
const CALLS = 4;
/** These end a dig. Any other failure costs only the one page. */
const FATAL = ['stopped', 'disk'];

const PROMPT = {
  en: {
    text:
      'I have been digging into this topic, and now write a note for myself. What do these ' +
      'pieces add up to, where do they disagree, and what is still unknown? I use only what ' +
      'they say, and cite them like [1].',
    note: 'the note, in one to three short paragraphs, the main point first',
  },
  zh: {
    text: '我钻研了这个题目，现在给自己写一篇笔记：这几篇合起来说明了什么，哪里互相矛盾，还有什么没弄清？只用它们说过的内容，出处这样标：[1]。',
    note: '笔记正文，一到三小段，要点放在最前面',
  },
};

const slugOf = (topic: string) => topic.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');

export function dig(ctx: Context): Act {
  const { world, time, memory, engine } = ctx;
  const { words } = ctx.persona;
  const say = ctx.persona.pick(PROMPT);
  const readItem = createReader(ctx);
  const canPay = (calls: number) => ctx.energy.affords(calls * engine.usualCost('deep'));

  const ripe = () => ctx.interests.ripe(LEAST_PIECES, time.now() - FALLOW);

  /** One lead from each site, since a second from the same would be no second source. */
  async function leadsOn(topic: string): Promise<Kept[]> {
    const found = noticed(ctx, (world.canSearch() && (await world.search(topic))) || []);
    const bySite = new Map(found.toReversed().map((lead) => [siteOf(lead.url), lead]));
    return top(bySite.values(), MOST_READ, ({ url }) => ctx.sources.pull(url));
  }

  async function readAbout(topic: string) {
    const read = { episodes: [] as Episode[], changes: [] as string[] };

    for (const lead of await leadsOn(topic)) {
      if (!canPay(2)) break;

      world.shelf.markSeen([lead]);
      try {
        const { episode, changes } = await readItem(lead);
        read.episodes.push(episode);
        read.changes.push(...changes);
      } catch (error) {
        if (FATAL.includes(codeOf(error))) throw error;
        ctx.trace.write('unread', { url: lead.url, failure: codeOf(error) });
      }
    }
    return read;
  }

  async function remembered(topic: string): Promise<Episode[]> {
    const behind = ctx.interests.all().find((interest) => interest.topic === topic)?.from ?? [];
    const recalled = await memory.recall(topic, { limit: MOST_PIECES, audience: PUBLIC });
    const known = [...behind.toReversed().flatMap((id) => memory.get(id) ?? []), ...recalled];
    return known.filter((episode) => episode.url && isPublic(episode));
  }

  async function run(): Promise<Outcome> {
    const topic = ctx.dice.pick(ripe());
    const { episodes, changes } = await readAbout(topic);
    const byPage = new Map(
      [...episodes, ...(await remembered(topic))].map((one) => [one.url, one]),
    );
    const stands = ({ belief = '' }: Episode) => ctx.beliefs.get(belief)?.held !== false;
    const pieces = [...byPage.values()].filter(stands).slice(0, MOST_PIECES);

    if (pieces.length < LEAST_PIECES) {
      ctx.interests.dug(topic);
      return { ok: true, note: topic, story: words.dugInVain(topic), satisfies: { depth: 0.2 } };
    }

    const answer = await engine.ask({
      name: 'note',
      tier: 'deep',
      schema: s.object({ note: s.words(1600, say.note) }),
      text: say.text,
      system: await ctx.voice.inward(),
      material: { topic, pieces: numbered(pieces, ({ text }) => text).lines },
      maxTokens: 900,
    });

    // A citation of a piece that was not offered points at nothing.
    const note = ctx.voice
      .withoutMood(plain(answer.note))
      .replace(/ ?\[(\d+)\]/g, (cited, number) => (pieces[number - 1] ? cited : ''));
    const sources = numbered(pieces, ({ url }) => `<${url}>`).lines.join('\n');
    const file = `notes/${time.date()}-${slugOf(topic)}.md`;
    ctx.store.write(file, `# ${topic}\n\n${note}\n\n## ${words.sources}\n\n${sources}\n`);
    ctx.interests.dug(topic);
    memory.rehearse(pieces.filter((piece) => !episodes.includes(piece)).map(({ id }) => id));

    const point = cut(oneLine(sentences(note.replace(/ ?\[\d+\]/g, ''))[0] ?? ''), 200);
    return {
      ok: true,
      note: file,
      story: words.join([words.dug(topic, episodes.length, point), ...changes]),
      satisfies: { depth: 0.9, curiosity: 0.1 * episodes.length },
      affect: 'calm',
    };
  }

  const affordance = () => (canPay(CALLS) && ripe().length > 0 ? EAGERNESS : 0);

  return { name: 'dig', drive: 'depth', cost: 'deep', affordance, run };
}
