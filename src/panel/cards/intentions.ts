// The "intentions" card: what the agent has said that it will do, to move or drop, and the last that ended.
import { allIntentions, openIntentions } from '../../features/intentions/queries.ts';
import type { Intention } from '../../features/intentions/state.ts';
import type { Context } from '../../kernel.ts';
import { audienceOf, OWNER } from '../../lib/audience.ts';
import { html, link } from '../../lib/html.ts';
import { nameFor } from '../../locales/people.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder, remarks } from '../helpers/markup.ts';

const ENDED_SHOWN = 3;

export function intentions(
  { persona: { locale }, store, panel }: Context,
  { labels, actions }: Helpers,
) {
  const say = locale.panel.intentions;
  const words = locale.commands.intentions;

  const dropPath = actions.defineRequest('drop-intention', say.dropped);
  const movePath = actions.define('move-intention', async ({ id, when = '' }, { ask }) => {
    await ask('move-intention', { id, when: when.replace('T', ' ') });
    return say.moved;
  });

  function describe({ kind, about, url, when, repeat, status, person }: Intention) {
    const soon = status === 'open' && words.soon;

    return html`${link(url, about || url)}${remarks(
      say.kinds[kind] ?? kind,
      when ? labels.moment(when) : soon,
      repeat && words.periods[repeat.period],
      person !== OWNER && words.forGuest(nameFor(OWNER, audienceOf(person), locale)),
      status !== 'open' && words.statuses[status],
    )}`;
  }

  function renderOpen(intention: Intention) {
    const { id, when = '' } = intention;
    const fields = html`<input type="datetime-local" name="when" required value="${when.slice(0, 16)}" aria-label="${say.when}">`;

    return html`<li id="intention-${id}">
      ${describe(intention)}
      ${actions.controls(
        id,
        actions.form(dropPath, say.drop, { id, isQuiet: true }),
        actions.folded(say.move, actions.form(movePath, say.save, { id, fields, isEditing: true })),
      )}
    </li>`;
  }

  function render() {
    const open = openIntentions(store);
    const ended = allIntentions(store).filter(({ status }) => status !== 'open');
    const past = ended.slice(-ENDED_SHOWN).map((one) => html`<li>${describe(one)}</li>`);

    return html`${open.length > 0 ? html`<ul class="entries">${open.map(renderOpen)}</ul>` : placeholder(words.none)}
      <ul class="entries past">${past.reverse()}</ul>`;
  }

  panel.cards.define({ name: 'intentions', title: say.title, view: 'you', area: 'main', render });
}
