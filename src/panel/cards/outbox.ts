// The "outbox" card: the drafts that wait for approval, and the latest decisions.
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { html, withLinks } from '../../lib/html.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { asText } from '../../lib/validate.ts';
import { latestDecisions, pendingDrafts } from '../../voice/queries.ts';
import type { Decision, Draft } from '../../voice/state.ts';
import { holdsDiff, renderWithDiffs } from '../helpers/diff.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder } from '../helpers/markup.ts';
import type { Route } from '../types.ts';

const DECISIONS_SHOWN = 3;
const MAX_EXCERPT_LENGTH = 70;

export function outbox(ctx: Context, { labels, actions }: Helpers) {
  const { store, panel } = ctx;
  const say = ctx.persona.locale.panel.outbox;
  const editPath = actions.defineRequest('edit-draft', say.edited);

  const decisionRoute = (request: 'approve' | 'reject'): Route => ({
    name: request,
    path: `/${request}`,
    method: 'POST',

    async handle({ body, ask }) {
      const id = asText(body.id);
      if (!id) throw new Fault('usage', t`Name the draft by its "id".`);

      const { verdict, note } = (await ask(request, {
        id,
        reason: asText(body.reason),
      })) as Decision;
      return verdict === 'approved' ? note : ctx.persona.locale.story.outbox.rejected;
    },
  });

  /** Each has a form of its own, so that Enter in a field can never approve. */
  function renderControls({ id, kind, text }: Draft) {
    const editor = html`<textarea name="text" required data-multiline aria-label="${say.text}">${text}</textarea>`;
    const reason = html`<input name="reason" autocomplete="off" placeholder="${say.reason}" aria-label="${say.reason}">`;
    const isEditable = ctx.outbox.kinds.get(kind)?.maxEditedLength !== undefined;

    return actions.controls(
      id,
      actions.form('/approve', say.approve, { id }),
      isEditable &&
        actions.folded(
          say.edit,
          actions.form(editPath, say.save, { id, fields: editor, isEditing: true }),
        ),
      actions.form('/reject', say.reject, { id, fields: reason, isQuiet: true }),
    );
  }

  function renderDraft(draft: Draft) {
    const { id, title, text } = draft;

    return html`<article class="draft" id="draft-${id}">
      <small>${title}</small>
      ${holdsDiff(text) ? renderWithDiffs(text) : html`<blockquote>${withLinks(text)}</blockquote>`}
      ${renderControls(draft)}
    </article>`;
  }

  const renderDecision = ({ at, verdict, text, note }: Decision) => html`<li>
    ${cut(oneLine(`${text}`), MAX_EXCERPT_LENGTH)}
    <small>${say.verdicts[verdict]} · ${labels.shortDate(at)}${note && ` · ${note}`}</small>
  </li>`;

  function render() {
    const drafts = pendingDrafts(store);
    const decisions = latestDecisions(store, DECISIONS_SHOWN).toReversed();

    return html`${drafts.length > 0 ? drafts.map(renderDraft) : placeholder(say.empty)}
      <ul class="entries past">${decisions.map(renderDecision)}</ul>`;
  }

  const waiting = () => pendingDrafts(store).length;
  panel.cards.define({
    name: 'outbox',
    title: say.title,
    view: 'you',
    area: 'main',
    render,
    waiting,
  });
  panel.routes.define(decisionRoute('approve'));
  panel.routes.define(decisionRoute('reject'));
}
