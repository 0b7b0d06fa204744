// Formats the answer of `hh why` for a step, a belief, an open question or an episode.
import { alikeIn, voicesOf } from '../features/beliefs/queries.ts';
import type { Belief, Evidence, Source, Thread } from '../features/beliefs/state.ts';
import type { Episode } from '../features/memory/state.ts';
import { readingOf } from '../features/reading/queries.ts';
import { dollars, minuteOf, percent } from '../lib/format.ts';
import type { Words } from '../locales/types.ts';
import { drawOf } from '../loop/queries.ts';
import type { TracedStep } from '../loop/step.ts';
import { fields, hanging, paragraphs, table } from './print.ts';

/** A traced step, with its line of the story, and the question, pursuit or request that it was for. */
export type Step = TracedStep & { story?: string; purpose?: { id: string; text: string } };

const dayOf = (at: string) => at.slice(0, 10);

export function explainStep(
  step: Step,
  { commands: { why: say }, story: { drives } }: Words,
): string {
  const { at, act, ok, story, note, purpose } = step;
  const { bet, worth = 0, surprise = 0, belief, choice } = readingOf(step) ?? {};
  const { query, pages = [] } = (step.details ?? {}) as { query?: string; pages?: string[] };
  const draw = drawOf(step);

  const odds = draw?.candidates.map((one) => [
    `${one.act === act ? '>' : ' '} ${one.act}`,
    percent(one.odds).padStart(4),
    say.score(one.score),
  ]);

  return paragraphs(
    hanging(`${minuteOf(at)}  ${act}  `, story ?? ''),
    draw ? say.drawn(drives[draw.drive] ?? draw.drive, draw.level) : say.notDrawn,
    odds && table(odds),
    fields([
      [say.purpose, purpose && `${purpose.text} (${purpose.id})`],
      [say.search, query],
      ...pages.map((url) => [say.page, url]),
      [say.lead, choice && say.leadFrom(choice.offeredBy, choice.via)],
      [say.interest, choice?.interest],
      [say.site, choice && say.siteAt(percent(choice.trust), percent(choice.worth), choice.reads)],
      [say.pick, choice && say.pickAt(percent(choice.chance), choice.among)],
    ]),
    fields([
      [say.body, say.bodyAt(step.energy, step.temperature)],
      [say.bet, bet && say.betAt(bet.expect, percent(bet.chance))],
      [say.outcome, bet && say.outcomeAt(percent(worth), surprise)],
      [say.belief, belief],
      [ok ? say.note : say.failed, note],
      [say.cost, dollars(step.cost)],
    ]),
  );
}

export function explainBelief(
  belief: Belief & { against: Belief[] },
  sources: readonly Source[],
  { commands: { why: say } }: Words,
): string {
  function formatEvidence({ at, site, url, quote }: Evidence) {
    const trust = sources.find((source) => source.site === site)?.trust;
    const heading = `  ${dayOf(at)}  ${site}${trust ? `, ${say.trusted(percent(trust))}` : ''}`;
    return [heading, hanging('    ', `"${quote}"`), `    ${url}`].join('\n');
  }

  /** Sites that count as one stand together, under a line that says why. */
  function formatAll(evidence: readonly Evidence[]): string[] {
    return voicesOf(evidence, alikeIn(sources)).flatMap(({ evidence: pieces, kinship }) => {
      const lines = pieces.map(formatEvidence);
      if (!kinship) return lines;

      const indented = lines.map((line) => line.replace(/^/gm, '  '));
      return [`  ${say.oneVoice[kinship](pieces.length)}`, ...indented];
    });
  }

  const against = belief.against.map(({ id, claim, confidence, evidence }) =>
    [hanging('', say.against(claim, id, percent(confidence))), ...formatAll(evidence)].join('\n'),
  );
  const reversals = belief.reversals.map(
    ({ at, held, cause }) => `  ${dayOf(at)}  ${say.reversal(held, say.causes[cause])}`,
  );
  const history = belief.history.map(({ confidence }) => percent(confidence)).join(' → ');

  return paragraphs(
    `${hanging('', belief.claim)}\n${say.standing(belief.held, percent(belief.confidence))}`,
    [say.for, ...formatAll(belief.evidence)].join('\n'),
    ...against,
    reversals.length > 0 && [say.reversals, ...reversals].join('\n'),
    belief.history.length > 1 && `${say.since(dayOf(belief.at))}\n${hanging('  ', history)}`,
  );
}

export function explainThread(thread: Thread, { commands: { why: say } }: Words): string {
  return paragraphs(
    hanging('', thread.question),
    fields([
      [say.status, say.statuses[thread.status]],
      [say.when, minuteOf(thread.at)],
      [say.thought, thread.thought],
      [say.missing, thread.missing],
      [say.answer, thread.answer],
      [say.from, thread.from?.join(' ')],
    ]),
  );
}

export function explainEpisode(episode: Episode, { commands: { why: say } }: Words): string {
  return paragraphs(
    hanging('', episode.text),
    fields([
      [say.when, [episode, ...(episode.repeats ?? [])].map(({ at }) => minuteOf(at)).join(', ')],
      [say.origin, [episode.origin, episode.url].filter(Boolean).join('  ')],
      [say.audience, episode.audience],
      [say.salience, `${episode.salience}`],
      [say.from, episode.from?.join(' ')],
    ]),
  );
}
