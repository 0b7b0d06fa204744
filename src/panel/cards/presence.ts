// The "presence" card is the first screen: its state, what it is doing, what waits, and what is wrong.
import { isSaid, transcriptWith } from '../../features/conversation/queries.ts';
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { html, withLinks } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import type { Status } from '../../status/queries.ts';
import { landscape, skyClassAt } from '../figures/landscape.ts';
import type { Helpers } from '../helpers/index.ts';
import { VIEWS } from '../types.ts';

const NEXT_ACTS_SHOWN = 2;

export function presence(ctx: Context, { labels, snapshot }: Helpers) {
  const { persona, store, time } = ctx;
  const say = persona.locale.panel.presence;
  const words = persona.locale.commands.status;

  /** Today's thought, or tonight's dream while the agent is asleep. */
  function thoughtText({ phase, thought }: Status): string {
    if (!phase) return say.unbornThought;

    const dream = snapshot.todaysStory().findLast(({ kind }) => kind === 'dream');
    if (dream && phase === 'asleep') return say.dreamt(dream.text);
    return thought || say.noThought;
  }

  async function activityText({ doing, feeling }: Status): Promise<string | undefined> {
    const feels = feeling && say.feels(words.feelings[feeling]);
    if (!feels || !snapshot.isAwake()) return feels;

    if (doing.length > 0)
      return persona.locale.story.join([feels, say.doing(doing.map(labels.act))]);

    const likeliest = top(await ctx.life.odds(), NEXT_ACTS_SHOWN, ({ odds }) => odds);
    return persona.locale.story.join([
      feels,
      say.next(likeliest.map(({ act }) => labels.act(act))),
    ]);
  }

  function renderDaemonStatus({ simulated, stalled, running }: Status) {
    if (simulated) return html`<li class="daemon simulated">${say.simulated}</li>`;
    if (stalled) return html`<li class="daemon stalled">${say.stalled}</li>`;
    if (running) return html`<li class="daemon running">${say.running}</li>`;
    return html`<li class="daemon stopped">${say.stopped} <code>hh run</code></li>`;
  }

  function renderLinks({ drafts, simulated }: Status) {
    const [last] = transcriptWith(store, OWNER, 1);
    const wroteFirst = last && isSaid(last) && !last.replyTo && !last.notice;
    const label = wroteFirst ? say.wrote(labels.moment(last.at)) : !simulated && say.write;

    return [
      label && html`<li><a class="pill" href="${VIEWS.talk}#message">${label}</a></li>`,
      drafts > 0 && html`<li><a class="pill" href="${VIEWS.you}">${say.drafts(drafts)}</a></li>`,
    ];
  }

  function renderProblems({ problems, today, unsent, unread }: Status) {
    const toSettings = html`<a href="${VIEWS.setup}?open=settings-engine">${say.toSettings}</a>`;

    return [
      today.spentUntil &&
        html`<p class="error">${words.spentUntil(today.spentUntil)} ${toSettings}</p>`,
      problems.map(({ message }) => html`<p class="error">${withLinks(message)}</p>`),
      unread > 0 && html`<p class="key">${say.unread(unread)}</p>`,
      unsent > 0 && html`<p class="key">${say.unsent(unsent)}</p>`,
    ];
  }

  async function render() {
    const status = snapshot.status();
    const isRunning = snapshot.isRunning() && !status.stalled;

    return html`${renderProblems(status)}
      <header class="sky ${skyClassAt(time.hour())}">
        ${landscape(time.hour(), { isRunning, isAwake: snapshot.isAwake() })}
        <div class="greeting">
          <p class="who"><strong>${persona.name}</strong> <span>${snapshot.stateText()}</span></p>
          <p class="activity">${await activityText(status)}</p>
          <p class="thought">${thoughtText(status)}</p>
          <ul class="signs">${renderLinks(status)}${renderDaemonStatus(status)}</ul>
        </div>
      </header>`;
  }

  function waiting() {
    const { problems, today } = snapshot.status();
    return problems.length + (today.spentUntil ? 1 : 0);
  }

  ctx.panel.cards.define({ name: 'presence', title: persona.name, area: 'top', render, waiting });
}
