// The "mood" card: a plot with valence from left to right and arousal upward, and today's trail.
import type { Feeling } from '../../body/state.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { dot, point, smoothPath, textAt } from '../figures/svg.ts';
import type { Helpers } from '../helpers/index.ts';

const WIDTH = 264;
const HEIGHT = 224;
/** Keeps the most extreme mood inside the frame. */
const MARGIN = 12;

/** The names are also CSS classes. */
const CORNERS = {
  sharp: { valence: -1, arousal: 1 },
  bright: { valence: 1, arousal: 1 },
  flat: { valence: -1, arousal: 0 },
  warm: { valence: 1, arousal: 0 },
};
type Corner = keyof typeof CORNERS;

const pointOf = ({ valence, arousal }: Feeling) =>
  point(WIDTH / 2 + valence * (WIDTH / 2 - MARGIN), MARGIN + (1 - arousal) * (HEIGHT - 2 * MARGIN));

export function mood({ persona, panel }: Context, { snapshot }: Helpers) {
  const { temperament, locale } = persona;
  const say = locale.panel.mood;

  function renderCorner(name: Corner) {
    const { valence, arousal } = CORNERS[name];
    const [x, y] = pointOf(CORNERS[name]);

    return html`<radialGradient id="mood-${name}" class="${name}"
        cx="${(valence + 1) / 2}" cy="${1 - arousal}" r="0.95">
        <stop stop-opacity="0.42"/><stop offset="1" stop-opacity="0"/>
      </radialGradient>
      <rect width="${WIDTH}" height="${HEIGHT}" rx="14" fill="url(#mood-${name})"/>
      ${textAt([x, y + (arousal ? 5 : -5)], say.corners[name], valence < 0 ? 'start' : 'end')}`;
  }

  function render() {
    const current = snapshot.body()?.mood ?? temperament;
    const earlier = snapshot.todaysSteps().flatMap((step) => step.mood ?? []);
    const trail = [...earlier, current].map(pointOf);

    const { valence, arousal } = current;
    const description = locale.commands.status.moodAt(valence.toFixed(2), arousal.toFixed(2));

    return html`<svg class="mood" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img"
        aria-label="${description}">
        ${(Object.keys(CORNERS) as Corner[]).map(renderCorner)}
        <path class="axes" d="M${WIDTH / 2},0v${HEIGHT}M0,${HEIGHT / 2}h${WIDTH}"/>
        ${dot(pointOf(temperament), 8, 'home')}
        <path class="trail" d="${smoothPath(trail)}"/>
        ${dot(pointOf(current), 11, 'breath')}${dot(pointOf(current), 4.5, 'now')}
      </svg>
      <p class="key">${say.legend}</p>`;
  }

  panel.cards.define({ name: 'mood', title: say.title, render });
}
