// The routes of the page, its cards and its static files. The browser fetches /cards after each change.
import { readFileSync } from 'node:fs';
import type { Context } from '../kernel.ts';
import { messageOf } from '../lib/fault.ts';
import { type Content, type Html, html } from '../lib/html.ts';
import type { Registry } from '../lib/registry.ts';
import { AREAS, Asset, type Card, type Query, type Route } from './types.ts';

/** In the order of the cascade. */
const STYLES = [
  ...['base', 'layout', 'forms', 'parts', 'sky', 'scene', 'day', 'line', 'why'],
  ...['figures', 'clock', 'mind', 'beliefs', 'journal', 'talk'],
].map((name) => `styles/${name}.css`);

/** The files in browser/ that are served, each with its media type. */
const ASSETS = {
  'page.js': 'text/javascript',
  'morph.js': 'text/javascript',
  'icon.svg': 'image/svg+xml',
  ...Object.fromEntries(STYLES.map((file) => [file, 'text/css'])),
};

function assetRoute([file, type]: [string, string]): Route {
  const read = () => readFileSync(new URL(`./browser/${file}`, import.meta.url), 'utf8');
  return { name: file, path: `/${file}`, handle: () => new Asset(type, read()) };
}

export function pageRoutes(
  { config, persona, time, net }: Context,
  cards: Registry<Card>,
): Route[] {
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

  async function renderCards(query: Query): Promise<Html> {
    const areas = AREAS.map(async (area) => {
      const inArea = cards.all().filter((card) => (card.area ?? 'side') === area);
      const sections = await Promise.all(inArea.map((card) => renderCard(card, query)));
      return html`<div class="area" id="${area}">${sections}</div>`;
    });
    return html`<main>${await Promise.all(areas)}</main>`;
  }

  const renderPage = async (query: Query) => html`<!doctype html>
    <html lang="${persona.locale.tag}">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${persona.name}</title>
      <link rel="icon" href="/icon.svg">
      ${STYLES.map((file) => html`<link rel="stylesheet" href="/${file}">`)}
      <script type="module" src="/page.js"></script>
      <body>${await renderCards(query)}</body>
    </html>`;

  return [
    { name: 'page', path: '/', handle: ({ query }) => renderPage(query) },
    { name: 'cards', path: '/cards', handle: ({ query }) => renderCards(query) },
    ...Object.entries(ASSETS).map(assetRoute),
  ];
}
