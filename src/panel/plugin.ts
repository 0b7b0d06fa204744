// The web panel's registries of cards and routes. They exist in every boot, so that any plugin can
// add to them. Only `hh serve` and `hh run --serve` load the server and the built-in cards.
import type { Context } from '../kernel.ts';
import { html, link } from '../lib/html.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';
import { AREAS, type Card, type Route, type Serving, VIEW_NAMES } from './types.ts';

export interface Panel {
  cards: Registry<Card>;
  routes: Registry<Route>;
  /** A template tag that escapes every interpolated value. */
  html: typeof html;
  /** Makes a link, if the address is http or https. */
  link: typeof link;
  /** Starts the server. `links` has one with the access token for each address, and `link` is the first. */
  serve(serving: Serving): Promise<{ link: string; links?: string[]; close(): void }>;
}

declare module '../kernel.ts' {
  interface Services {
    panel: Panel;
  }
  interface Events {
    /** The panel is about to answer a request. */
    'panel/visited'(): void;
  }
}

export const name = 'panel';
export const inject = ['config', 'persona', 'store', 'time', 'net'];

export function apply(ctx: Context) {
  const cards = createRegistry<Card>(ctx, 'card', {
    methods: ['render'],
    properties: { title: s.string(), view: s.choice(VIEW_NAMES), area: s.choice(AREAS) },
  });
  const routes = createRegistry<Route>(ctx, 'route', {
    methods: ['handle'],
    properties: {
      path: s.string({ pattern: '^/', description: 'a path that starts with /' }),
      method: s.choice(['GET', 'POST']),
    },
    required: ['path'],
  });

  async function serve(serving: Serving) {
    const { pageRoutes } = await import('./page.ts');
    const { assetRoutes } = await import('./assets.ts');
    const { startServer } = await import('./server.ts');

    // The first match counts. A plugin's route wins over any view but the first, so that a plugin
    // keeps its path if a release adds a view there.
    const { views, refresh } = pageRoutes(ctx, cards(ctx));
    const [home, ...others] = views as [Route, ...Route[]];
    const builtIn = [home, refresh, ...assetRoutes(ctx)];
    return startServer(ctx, () => [...builtIn, ...routes(ctx).all(), ...others], serving);
  }

  ctx.provide('panel', (owner) => ({
    cards: cards(owner),
    routes: routes(owner),
    html,
    link,
    serve,
  }));
}
