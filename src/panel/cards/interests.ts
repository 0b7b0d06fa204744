// The "interests" card: a graph of the strongest interests and their links.
import { currentInterests } from '../../features/reading/queries.ts';
import type { Interest } from '../../features/reading/state.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { round, top } from '../../lib/math.ts';
import { cut } from '../../lib/text.ts';
import { layOutInterests, linkWeight } from '../figures/interest-layout.ts';
import type { Point } from '../figures/svg.ts';
import { placeholder } from '../helpers/markup.ts';

type GraphNode = [Interest, Point];

const INTERESTS_SHOWN = 15;
/** In characters. On the narrowest screen, a longer line could reach the label beside it. */
const MAX_LINE_LENGTH = { narrow: 13, wide: 6 };
const WIDE_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** An interest with at least this much fatigue is drawn hollow. */
const HOLLOW_FATIGUE = 0.5;

/** Breaks a label into two lines, at a space or else in the middle. The second may be empty. */
function linesOf(label: string): [string, string] {
  const length = WIDE_SCRIPT.test(label) ? MAX_LINE_LENGTH.wide : MAX_LINE_LENGTH.narrow;
  const half = Math.min(length, Math.ceil(label.length / 2));

  const firstLine = new RegExp(`^.{0,${length}}(?= |$)|^.{0,${half}}`, 'u');
  const [first = ''] = firstLine.exec(label) ?? [];
  return [first, cut(label.slice(first.length).trim(), length)];
}

function renderNode([{ topic, strength, fatigue }, [x, y]]: GraphNode) {
  const radius = round(2 + 8 * strength ** 2, 1);
  const [first, second] = linesOf(topic);
  const secondLine = second && html`<tspan x="${x}%" dy="1em">${second}</tspan>`;

  return html`<g class="${fatigue >= HOLLOW_FATIGUE && 'overdone'}">
    <title>${topic}</title>
    <circle cx="${x}%" cy="${y}%" r="${radius}"/>
    <text x="${x}%" y="${y}%" dy="${radius + 11}">${first}${secondLine}</text>
  </g>`;
}

function renderEdge([one, [x1, y1]]: GraphNode, [other, [x2, y2]]: GraphNode) {
  const weight = round(linkWeight(one, other), 2);
  const ends = html`x1="${x1}%" y1="${y1}%" x2="${x2}%" y2="${y2}%"`;
  return weight > 0 && html`<line ${ends} opacity="${weight}"/>`;
}

export function interests(ctx: Context) {
  const { locale } = ctx.persona;
  const say = locale.panel.interests;

  function render() {
    const strongest = top(currentInterests(ctx), INTERESTS_SHOWN, ({ strength }) => strength);
    if (strongest.length === 0) return placeholder(say.empty);

    const nodes = [...layOutInterests(strongest)];
    const edges = nodes.flatMap((node, index) =>
      nodes.slice(index + 1).map((other) => renderEdge(node, other)),
    );
    const description = locale.commands.mind.topics(strongest.map(({ topic }) => topic));

    return html`<svg class="constellation" role="img" aria-label="${description}">
        ${edges}${nodes.map(renderNode)}
      </svg>
      <p class="key">${say.legend}</p>`;
  }

  ctx.panel.cards.define({
    name: 'interests',
    title: say.title,
    view: 'mind',
    area: 'wide',
    render,
  });
}
