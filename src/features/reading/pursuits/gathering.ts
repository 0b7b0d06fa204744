// Finds and reads pages for a pursuit, and turns what they say into its findings.
import type { Context } from '../../../kernel.ts';
import { normaliseUrl, siteOf } from '../../../lib/address.ts';
import { isPublic } from '../../../lib/audience.ts';
import { hash } from '../../../lib/dice.ts';
import { codeOf, isFatal } from '../../../lib/fault.ts';
import { top } from '../../../lib/math.ts';
import { termCoverage } from '../../../lib/similarity.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { numbersCitedIn } from '../citations.ts';
import { withoutDuplicates } from '../lead-source.ts';
import { appealOfSite } from '../pull.ts';
import { createPageReading, type PageContent } from '../read-page.ts';
import { createPrivateReading } from '../read-privately.ts';
import type { ListedLead } from '../state.ts';
import { chooseLeads } from '../triage.ts';
import { type Finding, MAX_FINDINGS, MAX_TRIED, type Pursuit, type SubQuestion } from './state.ts';

/** A round reads this many pages, and tries this many. */
const PAGES = { read: 2, tried: 4 };
/** Each page needs the money for this many deep calls: its own, and the note's. */
const CALLS_FOR_PAGE = 3;
/** A lead or a belief is on a subject if it has this share of its terms. */
const MIN_COVERAGE = 0.6;
const MAX_BELIEFS = 4;
/** Another site's page with a quote of this many bytes, word for word, is a copy. */
const MIN_COPIED_BYTES = 100;
const MAX_TITLE_LENGTH = 100;

const markOf = (url: string) => hash(normaliseUrl(url));

function withFindings(pursuit: Pursuit, found: readonly Omit<Finding, 'number'>[]): Pursuit {
  const findings = [...pursuit.findings];
  let number = Math.max(pursuit.notedUpTo, ...findings.map((finding) => finding.number));

  for (const finding of found) {
    const isKnown = ({ quote }: Finding) =>
      quote.includes(finding.quote) || finding.quote.includes(quote);
    if (!findings.some(isKnown)) findings.push({ number: ++number, ...finding });
  }

  const cited = numbersCitedIn(`${pursuit.believed} ${pursuit.against}`);

  /** Those not yet in the note rank highest, then the cited ones. Within each group, the newest do. */
  function worthOf(one: Finding): number {
    if (cited.includes(one.number)) return one.number + number;
    return one.number > pursuit.notedUpTo ? one.number + 2 * number : one.number;
  }

  const kept = top(findings, MAX_FINDINGS, worthOf);
  return { ...pursuit, findings: findings.filter((one) => kept.includes(one)) };
}

export function createGathering(ctx: Context) {
  const { world, sources } = ctx;
  const readPublicly = createPageReading(ctx);
  const readPrivately = createPrivateReading(ctx);

  /** What its other reading has brought on the subject costs nothing more. */
  function withBeliefs(pursuit: Pursuit): Pursuit {
    const related = ctx.beliefs
      .about(pursuit.subject, 3 * MAX_BELIEFS)
      .filter((belief) => isPublic(belief) && belief.held)
      .filter(
        ({ claim, topic = '' }) =>
          termCoverage(pursuit.subject, `${claim} ${topic}`) >= MIN_COVERAGE,
      );

    const found = related.slice(0, MAX_BELIEFS).flatMap(({ claim, evidence }) =>
      evidence
        .slice(0, 1)
        .filter(({ url }) => !pursuit.tried.includes(markOf(url)))
        .map(({ url, site, quote, episode }) => ({ claim, quote, url, title: site, episode })),
    );
    const tried = [...pursuit.tried, ...found.map(({ url }) => markOf(url))];
    return withFindings({ ...pursuit, tried }, found);
  }

  /** One lead for each site, and sites that it has not heard first. The reading list serves if no search does. */
  async function leadsFor({ subject, findings, tried }: Pursuit, { text, query }: SubQuestion) {
    const found = world.canSearch() ? await world.search(query, { includeSeen: true }) : [];
    const isOnIt = ({ title, summary = '' }: ListedLead) =>
      termCoverage(subject, `${title} ${summary}`) >= MIN_COVERAGE;

    const offered: ListedLead[] = withoutDuplicates([
      ...(found ?? []).map((lead) => ({ ...lead, offeredBy: query })),
      ...world.readingList.all().filter(isOnIt),
    ]).filter(({ url }) => !tried.includes(markOf(url)));

    const isHeard = (url: string) =>
      findings.some((finding) => siteOf(finding.url) === siteOf(url));
    const ranked = top(
      offered,
      Infinity,
      ({ url }) => appealOfSite(ctx, url) / (isHeard(url) ? 2 : 1),
    );
    const { kept } = await chooseLeads(ctx, ranked, `${subject}: ${text}`, 'request');

    const leads = [...new Set([...kept, ...ranked.filter(isOnIt)])];
    const isFirstOfSite = (lead: ListedLead) =>
      leads.find(({ url }) => siteOf(url) === siteOf(lead.url)) === lead;
    return [...leads.filter(isFirstOfSite), ...leads.filter((lead) => !isFirstOfSite(lead))];
  }

  function findingsIn({ findings }: Pursuit, { page, points, episode, title }: PageContent) {
    const { url } = page;
    const text = oneLine(page.text);
    const { alike = [] } = sources.of(url);

    const original = findings.find((earlier) => {
      const isCopied =
        Buffer.byteLength(earlier.quote) >= MIN_COPIED_BYTES && text.includes(earlier.quote);
      return (
        siteOf(earlier.url) !== siteOf(url) && (isCopied || alike.includes(siteOf(earlier.url)))
      );
    });

    const source = { url, title: cut(title, MAX_TITLE_LENGTH), episode: episode.id };
    return points.map((point) => ({
      ...point,
      ...source,
      copyOf: original && siteOf(original.url),
    }));
  }

  /** `onProgress` gets the pursuit after each page, so that a stop loses no reading. */
  return async function gather(
    given: Pursuit,
    question: SubQuestion,
    onProgress: (now: Pursuit) => void,
  ) {
    let pursuit = withBeliefs(given);
    const focus = `${pursuit.subject}: ${question.text}`;
    const readings: PageContent[] = [];

    for (const lead of (await leadsFor(pursuit, question)).slice(0, PAGES.tried)) {
      const canPay = ctx.energy.affords(CALLS_FOR_PAGE * ctx.engine.usualCost('deep'));
      if (readings.length >= PAGES.read || !canPay) break;

      try {
        if (isPublic(pursuit)) world.readingList.markSeen([lead]);
        const reading = await (isPublic(pursuit)
          ? readPublicly(lead, focus)
          : readPrivately(lead, pursuit, focus));
        pursuit = withFindings(pursuit, findingsIn(pursuit, reading));
        readings.push(reading);
      } catch (error) {
        // While the model is unavailable, the page must not be marked as tried.
        if (isFatal(error) || !ctx.engine.isReady('deep') || !ctx.engine.isReady('fast'))
          throw error;
        ctx.trace.write('unread', { url: lead.url, failure: codeOf(error) });
      }

      pursuit = { ...pursuit, tried: [...pursuit.tried, markOf(lead.url)].slice(-MAX_TRIED) };
      onProgress(pursuit);
    }
    return { pursuit, readings };
  };
}
