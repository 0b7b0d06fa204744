// The "about" card: what the agent knows about its owner, to add to, correct and erase.
import { allPeople } from '../../features/conversation/queries.ts';
import type { Note } from '../../features/conversation/state.ts';
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { html } from '../../lib/html.ts';
import type { Helpers } from '../helpers/index.ts';
import { paged, placeholder, remarks } from '../helpers/markup.ts';
import type { Query } from '../types.ts';

const FACTS_SHOWN = 12;

export function about(
  { persona: { locale }, store, panel }: Context,
  { labels, actions }: Helpers,
) {
  const say = locale.panel.about;
  const addPath = actions.defineRequest('add-fact');
  const correctPath = actions.defineRequest('correct-fact', say.corrected);

  function renderFact({ id, at, text, until, source }: Note) {
    const fields = html`<input name="text" required value="${text}" aria-label="${say.correction}">`;

    return html`<li id="fact-${id}">
      ${until ? html`<s>${text}</s>` : text}
      ${remarks(labels.shortDate(at), source && say.youSaid(source.quote), until && say.past)}
      ${actions.controls(
        id,
        actions.folded(
          say.correct,
          actions.form(correctPath, say.save, { id, fields, isEditing: true }),
        ),
        actions.forget(id),
      )}
    </li>`;
  }

  function render(query: Query) {
    const { portrait, notes = [] } = allPeople(store).find(({ id }) => id === OWNER) ?? {};
    const { shown, more } = paged(notes.toReversed(), query, 'facts', FACTS_SHOWN, locale);
    const fields = html`<input name="text" required autocomplete="off" placeholder="${say.field}" aria-label="${say.field}">`;

    return html`${portrait?.text && html`<p class="portrait">${portrait.text}</p>`}
      ${actions.form(addPath, say.add, { fields })}
      ${notes.length > 0 ? html`<ul class="entries">${shown.map(renderFact)}</ul>` : placeholder(say.empty)}
      ${more}`;
  }

  panel.cards.define({ name: 'about', title: say.title, view: 'you', render });
}
