// The page of a belief: its evidence by voice, what speaks against it, and its reversals.
import { alikeIn, voicesOf } from '../../features/beliefs/queries.ts';
import type { Evidence } from '../../features/beliefs/state.ts';
import { isPublic } from '../../lib/audience.ts';
import { percent } from '../../lib/format.ts';
import { round } from '../../lib/math.ts';
import type { Locale } from '../../locales/types.ts';
import { paragraphs } from '../print.ts';
import { address, escaped, frontMatter, section } from './markdown.ts';
import type { Mind } from './mind.ts';

export const dayOf = (at: string) => at.slice(0, 10);

export const linksTo = (pages: readonly { link: string }[]) => pages.map(({ link }) => link);

export const siteLink = ({ sources }: Mind, site: string) =>
  sources.find((source) => source.site === site)?.link ?? escaped(site);

/** Whether a question came from one of the readings that are a belief's evidence. */
export const isRaisedBy = ({ from = [] }: Mind['questions'][number], evidence: Evidence[]) =>
  evidence.some(({ episode }) => from.includes(episode));

export const drawsOn = ({ urls }: Mind['notes'][number], evidence: Evidence[]) =>
  evidence.some(({ url }) => urls.includes(url));

export function beliefPage(belief: Mind['beliefs'][number], mind: Mind, locale: Locale): string {
  const { why } = locale.commands;
  const say = locale.notes.vault;
  const { id, at, claim, held, confidence, evidence, reversals } = belief;

  const pieceLines = ({ at, site, url, quote }: Evidence) => [
    `- ${siteLink(mind, site)}, ${escaped(dayOf(at))}: ${address(url)}`,
    `  > ${escaped(quote)}`,
  ];

  /** Sites that count as one stand together, under a line that says why. */
  function evidenceOf(pieces: readonly Evidence[]): string {
    const voices = voicesOf(pieces, alikeIn(mind.sources));

    const lines = voices.flatMap(({ evidence: same, kinship }) => {
      const own = same.flatMap(pieceLines);
      if (!kinship) return own;
      return [`- ${why.oneVoice[kinship](same.length)}`, ...own.map((line) => `  ${line}`)];
    });
    return paragraphs(say.voices(pieces.length, voices.length), lines.join('\n'));
  }

  const against = mind.beliefs
    .filter((rival) => belief.rivals.includes(rival.id))
    .map((rival) =>
      paragraphs(
        `**${rival.link}** ${why.standing(rival.held, percent(rival.confidence))}`,
        evidenceOf(rival.evidence),
      ),
    );

  return paragraphs(
    frontMatter('belief', {
      id: id.replace(/\W/g, ''),
      date: dayOf(at),
      held,
      confidence: round(confidence, 2),
      private: !isPublic(belief),
    }),
    `# ${escaped(claim)}`,
    why.standing(held, percent(confidence)),
    `## ${why.for}`,
    evidenceOf(evidence),
    `## ${say.against}`,
    paragraphs(...against) || say.noRival,
    section(
      why.reversals,
      reversals.map(
        (one) => `${escaped(dayOf(one.at))}: ${why.reversal(one.held, why.causes[one.cause])}`,
      ),
    ),
    section(say.notes, linksTo(mind.notes.filter((note) => drawsOn(note, evidence)))),
    section(say.raised, linksTo(mind.questions.filter((one) => isRaisedBy(one, evidence)))),
  );
}
