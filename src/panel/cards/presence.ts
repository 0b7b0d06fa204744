// The "presence" card is the page's header: the name, the state, today's thought and any problems.
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { currentStall, problemsOf, recentStall, stallMessage } from '../../store/queries.ts';
import { pendingDrafts, thoughtOf } from '../../voice/queries.ts';
import { landscape, skyClassAt } from '../figures/landscape.ts';
import type { Helpers } from '../helpers/index.ts';

export function presence({ persona, store, time, panel }: Context, { labels, snapshot }: Helpers) {
  const say = persona.locale.panel.presence;

  function stateText(stalledAt: string | undefined): string {
    const body = snapshot.body();
    if (!body) return say.unborn;

    if (stalledAt || !snapshot.isRunning()) {
      const stoppedAt = stalledAt ? Date.parse(stalledAt) : snapshot.shownTime();
      return say.lastSeen(
        `${labels.shortDate(time.iso(stoppedAt))} ${labels.clockTime(stoppedAt)}`,
      );
    }
    if (body.phase === 'asleep') return say.asleep(labels.clockTime(body.until));
    return say.awake(labels.clockTime(body.since));
  }

  /** Today's thought, or tonight's dream while the agent is asleep. */
  function thoughtText(): string {
    const body = snapshot.body();
    if (!body) return say.unbornThought;

    const dream = snapshot.todaysStory().findLast(({ kind }) => kind === 'dream');
    if (dream && body.phase === 'asleep') return say.dreamt(dream.text);
    return thoughtOf(store) || say.noThought;
  }

  function renderDaemonStatus(isStalled: boolean) {
    if (time.simulated) return html`<li class="daemon simulated">${say.simulated}</li>`;
    if (isStalled) return html`<li class="daemon stalled">${say.stalled}</li>`;
    if (snapshot.isRunning()) return html`<li class="daemon running">${say.running}</li>`;
    return html`<li class="daemon stopped">${say.stopped} <code>hh run</code></li>`;
  }

  function render() {
    const drafts = pendingDrafts(store).length;
    const stall = currentStall(store);
    const stalls = [stall, recentStall(store, time.now())].filter((one) => one !== undefined);
    const reported = Object.values(problemsOf(store)).map(({ message }) => message);
    const problems = [...stalls.map(stallMessage), ...reported];
    const isRunning = snapshot.isRunning() && !stall;
    const isAwake = isRunning && snapshot.body()?.phase === 'awake';

    return html`<header class="sky ${skyClassAt(time.hour())}">
      ${landscape(time.hour(), { isRunning, isAwake })}
      <div class="greeting">
        <div class="who"><h1>${persona.name}</h1> <p>${stateText(stall?.since)}</p></div>
        <p class="thought">${thoughtText()}</p>
        <ul class="signs">
          ${renderDaemonStatus(stall !== undefined)}
          <li class="out-of-touch">${say.disconnected}</li>
          ${!time.simulated && html`<li><a href="#message">${say.write}</a></li>`}
          ${drafts > 0 && html`<li><a href="#card-outbox">${say.drafts(drafts)}</a></li>`}
        </ul>
      </div>
    </header>
    ${problems.map((message) => html`<p class="error">${message}</p>`)}`;
  }

  panel.cards.define({ name: 'presence', title: persona.name, area: 'top', render });
}
