// What stands in for the story before there is one: the shape of a day to come.
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import type { Kit } from './kit.ts';
import { empty } from './marks.ts';

export function foretold({ persona }: Context, kit: Kit) {
  const say = kit.say.day;
  const times: Record<string, string> = persona.rhythm;

  const lines = Object.entries(say.foretold).map(
    ([kind, text]) => html`<li class="line ${kit.toneOf(kind)}">
      <time>${times[kind]}</time>
      <b>${persona.locale.story.labels[kind]}</b>
      <span class="told bet">${text}</span>
    </li>`,
  );
  return html`${empty(say.empty)}<div class="part foretold"><ol>${lines}</ol></div>`;
}
