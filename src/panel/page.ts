// The routes of the views. The browser fetches /cards after each change.
import type { Context } from '../kernel.ts';
import { messageOf } from '../lib/fault.ts';
import { type Content, type Html, html } from '../lib/html.ts';
import type { Registry } from '../lib/registry.ts';
import { head } from './assets.ts';
import { navigation } from './navigation.ts';
import {
  AREAS,
  type Card,
  type Query,
  type Route,
  VIEW_NAMES,
  VIEWS,
  type ViewName,
} from './types.ts';

export function pageRoutes(ctx: Context, cards: Registry<Card>) {
  const { config, persona, time, net } = ctx;
  const say = persona.locale.panel;

  /** With no view, all cards. */
  const cardsIn = (view?: ViewName) =>
    cards.all().filter((card) => !view || (card.view ?? 'now') === view);

  /** A card that fails shows its error, so that the other cards still render. */
  async function renderContent(card: Card, query: Query): Promise<Content> {
    try {
      return html`${await time.unlessStuck('it', card.render(query))}`;
    } catch (error) {
      const cause = `${config.blame(cards.ownerOf(card.name))}: ${messageOf(error)}`;
      return html`<p class="error" role="alert">${net.scrub(cause)}</p>`;
    }
  }

  async function renderCard(card: Card, query: Query): Promise<Html> {
    const id = `card-${card.name}`;
    return html`<section class="card" tabindex="-1" id="${id}" aria-labelledby="${id}-title">
      <h2 id="${id}-title">${card.title ?? card.name}</h2>
      ${await renderContent(card, query)}
    </section>`;
  }

  async function renderView(view: ViewName | undefined, query: Query): Promise<Html> {
    const areas = AREAS.map(async (area) => {
      const inArea = cardsIn(view).filter((card) => (card.area ?? 'side') === area);
      const sections = await Promise.all(inArea.map((card) => renderCard(card, query)));
      return sections.length > 0 && html`<div class="area" id="${area}">${sections}</div>`;
    });

    return html`<div id="view" data-view="${view}">
      ${navigation(persona, view, cardsIn)}
      <main>
        <h1 class="unseen">${persona.name}: ${say.views[view ?? 'now']}</h1>
        ${await Promise.all(areas)}
      </main>
    </div>`;
  }

  const renderPage = async (view: ViewName, query: Query) => html`<!doctype html>
    <html lang="${persona.locale.tag}">
      ${head(view === 'now' ? persona.name : `${say.views[view]} · ${persona.name}`)}
      <link rel="manifest" href="/panel.webmanifest" crossorigin="use-credentials">
      <script type="module" src="/page.js"></script>
      <body>
        ${await renderView(view, query)}
        <aside id="notices">
          <p class="out-of-touch" role="status">${say.presence.disconnected}</p>
          <output id="toast"></output>
        </aside>
      </body>
    </html>`;

  const viewRoute = (view: ViewName): Route => ({
    name: view,
    path: VIEWS[view],
    handle: ({ query }) => renderPage(view, query),
  });

  const refresh: Route = {
    name: 'cards',
    path: '/cards',
    handle: ({ query }) =>
      renderView(
        VIEW_NAMES.find((view) => view === query.view),
        query,
      ),
  };

  return { views: VIEW_NAMES.map(viewRoute), refresh };
}
