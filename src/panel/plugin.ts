// The mind panel's registries. They exist in every boot, so that any plugin can add to them; the
// server and the built-in cards are loaded only by `hh serve`.
import type { Context } from '../kernel.ts';
import { html, link } from '../lib/html.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';
import type { Card, Route, Serving } from './types.ts';

export interface Panel {
  cards: Registry<Card>;
  routes: Registry<Route>;
  /** A template tag that escapes whatever is put into it. */
  html: typeof html;
  link: typeof link;
  /** Resolves to the link that lets a browser in. */
  serve(serving: Serving): Promise<{ link: string; close(): void }>;
}

declare module '../kernel.ts' {
  interface Services {
    panel: Panel;
  }
}

export const name = 'panel';
export const inject = ['config', 'persona', 'store', 'time', 'net'];

export function apply(ctx: Context) {
  const cards = createRegistry<Card>(ctx, 'card', {
    methods: ['render'],
    properties: { title: s.string(), area: s.choice(['top', 'main', 'side', 'wide']) },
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
    const page = (await import('./page.ts')).pageRoutes(ctx, cards(ctx));
    return (await import('./server.ts')).serve(ctx, () => [...page, ...routes(ctx).all()], serving);
  }

  ctx.provide('panel', (owner) => ({
    cards: cards(owner),
    routes: routes(owner),
    html,
    link,
    serve,
  }));
}
