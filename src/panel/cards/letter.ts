// The "letter" card: the letter on the week. Until the model has written one, it shows the plain one.
import { compose, recentLetter, weekOf } from '../../features/reading/letter/queries.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import type { Helpers } from '../helpers/index.ts';
import { renderMarkdown } from '../helpers/markdown.ts';
import { placeholder } from '../helpers/markup.ts';

export function letter(ctx: Context, { actions }: Helpers) {
  const { locale } = ctx.persona;
  const say = locale.panel.letter;
  const headings = Object.values(locale.notes.letter.headings);
  const writePath = actions.defineRequest('write-letter');

  function renderText(text: string) {
    const lines = text.split('\n').map((line) => (headings.includes(line) ? `## ${line}` : line));
    return html`<div class="page">${renderMarkdown(lines.join('\n'))}</div>`;
  }

  function render() {
    const saved = recentLetter(ctx);
    if (saved) return renderText(saved.text);

    const week = weekOf(ctx, locale);
    if (week.pages === 0) return placeholder(say.empty);

    return html`${renderText(compose(week, locale).text)}
      <p class="key">${say.plain}</p>
      ${actions.form(writePath, say.write, { isQuiet: true })}`;
  }

  ctx.panel.cards.define({ name: 'letter', title: say.title, view: 'desk', area: 'main', render });
}
