// What opens under a line of the day: what else it might have done, its bet, and how that went.
import { readingOf } from '../../features/reading/queries.ts';
import type { Context } from '../../kernel.ts';
import { parseHttpUrl } from '../../lib/address.ts';
import { dollars, percent } from '../../lib/format.ts';
import { html, link } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import { MINUTE } from '../../lib/units.ts';
import type { TracedStep } from '../../loop/step.ts';
import type { Visit } from '../types.ts';
import type { Kit } from './kit.ts';
import { bars, empty } from './marks.ts';

/** A step is traced as its line is told, so it is looked for no further off than this. */
const NEARBY = 10 * MINUTE;
/** A smaller miss than this is not called a surprise. */
const NOTICEABLE = 0.2;

export function why(ctx: Context, kit: Kit) {
  const words = ctx.persona.locale.story;
  const say = kit.say.why;

  function find(id: string | undefined, told: number): TracedStep | undefined {
    if (Number.isNaN(told)) return;

    for (const line of ctx.store.log<TracedStep>('trace.jsonl').since(told - NEARBY)) {
      if (line.id === id && line.act) return line;
      if (Date.parse(line.at) > told + NEARBY) return;
    }
  }

  function draw({ act, drive, level = 0, candidates = [] }: TracedStep) {
    if (!drive || candidates.length === 0) return html`<p>${say.notDrawn}</p>`;

    const rows = top(candidates, Infinity, ({ odds }) => odds).map((one) => ({
      label: kit.actName(one.act),
      share: one.odds,
      classes: one.act === act ? 'chosen' : 'passed',
    }));
    return html`<p>${say.drawn(kit.driveName(drive), percent(level))}</p>${bars(rows)}`;
  }

  function wager(step: TracedStep) {
    const { bet, verdict, worth = 0, surprise = 0 } = readingOf(step) ?? {};
    const felt = Math.abs(surprise) < NOTICEABLE ? 'none' : surprise > 0 ? 'better' : 'worse';
    const outcome = `${say.worth(percent(worth))} · ${say.surprises[felt]}`;

    return (
      bet &&
      html`<dl>
        <dt>${say.bet}</dt>
        <dd>${bet.expect}<small>${say.chance(percent(bet.chance))}</small></dd>
        <dt>${say.outcome}</dt>
        <dd>${verdict && words.verdicts[verdict]}<small>${outcome}</small></dd>
      </dl>`
    );
  }

  function handle({ query }: Visit) {
    const step = find(query.step, Date.parse(query.at ?? ''));
    if (!step) return empty(say.lost);

    const page = parseHttpUrl(step.note ?? '');
    return html`${draw(step)}${wager(step)}
      <p class="key">
        ${say.price(percent(step.energy), dollars(step.cost))}
        ${page && html`· ${link(page.href, page.hostname)}`}
      </p>`;
  }

  ctx.panel.routes.define({ name: 'why', path: '/why', handle });
}
