// Mood as a place: valence runs left to right and arousal upward, and today has left a trail.
import type { Feeling } from '../../body/state.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import type { Kit } from './kit.ts';
import { curve, dot, label, point } from './marks.ts';

const WIDTH = 264;
const HEIGHT = 224;
/** Keeps the most extreme mood inside the frame. */
const MARGIN = 12;

const CORNERS = {
  sharp: { valence: -1, arousal: 1 },
  bright: { valence: 1, arousal: 1 },
  flat: { valence: -1, arousal: 0 },
  warm: { valence: 1, arousal: 0 },
};
type Corner = keyof typeof CORNERS;

const placeOf = ({ valence, arousal }: Feeling) =>
  point(WIDTH / 2 + valence * (WIDTH / 2 - MARGIN), MARGIN + (1 - arousal) * (HEIGHT - 2 * MARGIN));

export function mood(ctx: Context, kit: Kit) {
  const say = kit.say.mood;

  function corner(name: Corner) {
    const { valence, arousal } = CORNERS[name];
    const [x, y] = placeOf(CORNERS[name]);

    return html`<radialGradient id="mood-${name}" class="${name}"
        cx="${(valence + 1) / 2}" cy="${1 - arousal}" r="0.95">
        <stop stop-opacity="0.42"/><stop offset="1" stop-opacity="0"/>
      </radialGradient>
      <rect width="${WIDTH}" height="${HEIGHT}" rx="14" fill="url(#mood-${name})"/>
      ${label([x, y + (arousal ? 5 : -5)], say.corners[name], valence < 0 ? 'start' : 'end')}`;
  }

  function render() {
    const now = ctx.mood.now();
    const trail = [...kit.todaysSteps().flatMap((step) => step.mood ?? []), now].map(placeOf);
    const figures = ctx.persona.locale.commands.status.moodAt(
      now.valence.toFixed(2),
      now.arousal.toFixed(2),
    );

    return html`<svg class="mood" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img"
        aria-label="${figures}">
        ${(Object.keys(CORNERS) as Corner[]).map(corner)}
        <path class="axes" d="M${WIDTH / 2},0v${HEIGHT}M0,${HEIGHT / 2}h${WIDTH}"/>
        ${dot(placeOf(ctx.persona.temperament), 8, 'home')}
        <path class="trail" d="${curve(trail)}"/>
        ${dot(placeOf(now), 11, 'breath')}${dot(placeOf(now), 4.5, 'now')}
      </svg>
      <p class="key">${say.key}</p>`;
  }

  ctx.panel.cards.define({ name: 'mood', title: say.title, render });
}
