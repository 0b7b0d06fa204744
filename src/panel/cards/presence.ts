// The "presence" card is the page's header: the name, the state, today's thought and any problems.
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { problemsOf } from '../../store/queries.ts';
import { pendingDrafts, thoughtOf } from '../../voice/queries.ts';
import { landscape, skyClassAt } from '../figures/landscape.ts';
import type { Helpers } from '../helpers/index.ts';

export function presence({ persona, store, time, panel }: Context, { labels, snapshot }: Helpers) {
  const say = persona.locale.panel.presence;

  function stateText(): string {
    const body = snapshot.body();
    if (!body) return say.unborn;

    if (!snapshot.isRunning()) {
      const stoppedAt = snapshot.shownTime();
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

  function renderDaemonStatus() {
    if (time.simulated) return html`<li class="daemon simulated">${say.simulated}</li>`;
    if (snapshot.isRunning()) return html`<li class="daemon running">${say.running}</li>`;
    return html`<li class="daemon stopped">${say.stopped} <code>hh run</code></li>`;
  }

  function render() {
    const drafts = pendingDrafts(store).length;
    const problems = Object.values(problemsOf(store));
    const isRunning = snapshot.isRunning();
    const isAwake = isRunning && snapshot.body()?.phase === 'awake';

    return html`<header class="sky ${skyClassAt(time.hour())}">
      ${landscape(time.hour(), { isRunning, isAwake })}
      <div class="greeting">
        <div class="who"><h1>${persona.name}</h1> <p>${stateText()}</p></div>
        <p class="thought">${thoughtText()}</p>
        <ul class="signs">
          ${renderDaemonStatus()}
          <li class="out-of-touch">${say.disconnected}</li>
          ${!time.simulated && html`<li><a href="#message">${say.write}</a></li>`}
          ${drafts > 0 && html`<li><a href="#card-outbox">${say.drafts(drafts)}</a></li>`}
        </ul>
      </div>
    </header>
    ${problems.map(({ message }) => html`<p class="error">${message}</p>`)}`;
  }

  panel.cards.define({ name: 'presence', title: persona.name, area: 'top', render });
}
