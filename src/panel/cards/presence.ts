// The head of the page: who this is, whether it is up, and what is on its mind.
import type { Context } from '../../kernel.ts';
import { clockTimeOf } from '../../lib/calendar.ts';
import { html } from '../../lib/html.ts';
import type { Kit } from './kit.ts';
import { scene, skyAt } from './scene.ts';

export function presence(ctx: Context, kit: Kit) {
  const { persona, time, clock, store } = ctx;
  const say = kit.say.presence;
  const timeOf = (at: number) => clockTimeOf(time.iso(at));

  function state(): string {
    if (!clock.phase()) return say.unborn;

    const seen = kit.moment();
    if (!kit.isLiving()) return say.away(`${kit.shortDate(time.iso(seen))} ${timeOf(seen)}`);
    if (clock.phase() === 'asleep') return say.asleep(timeOf(clock.until()));
    return say.awake(timeOf(clock.since()));
  }

  /** Asleep, it is the dream that is on its mind. */
  function onItsMind(): string {
    if (!clock.phase()) return say.allAhead;

    const dream = kit.todaysStory().findLast(({ kind }) => kind === 'dream');
    if (dream && clock.phase() === 'asleep') return say.dreamt(dream.text);
    return kit.self.get().thought || say.noThought;
  }

  function daemon() {
    if (time.simulated) return html`<li class="daemon simulated">${say.simulated}</li>`;
    if (store.writer()) return html`<li class="daemon running">${say.running}</li>`;
    return html`<li class="daemon stopped">${say.stopped} <code>hh run</code></li>`;
  }

  function render() {
    const drafts = ctx.outbox.pending().length;
    const problems = Object.values(ctx.health.problems());
    const isUp = kit.isLiving() && clock.phase() === 'awake';

    return html`<header class="sky ${skyAt(time.hour())}">
      ${scene(time.hour(), { isUp, isLiving: kit.isLiving() })}
      <div class="greeting">
        <div class="who"><h1>${persona.name}</h1> <p>${state()}</p></div>
        <p class="thought">${onItsMind()}</p>
        <ul class="signs">
          ${daemon()}
          <li class="out-of-touch">${say.cutOff}</li>
          ${!time.simulated && html`<li><a href="#message">${say.write}</a></li>`}
          ${drafts > 0 && html`<li><a href="#card-outbox">${say.drafts(drafts)}</a></li>`}
        </ul>
      </div>
    </header>
    ${problems.map(({ message }) => html`<p class="error">${message}</p>`)}`;
  }

  ctx.panel.cards.define({ name: 'presence', title: persona.name, area: 'top', render });
}
