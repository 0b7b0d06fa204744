// The types of the panel's cards and routes.
import type { Content } from '../lib/html.ts';

/** The areas of the page, in their order. */
export const AREAS = ['top', 'main', 'side', 'wide'] as const;

/** The views, each with its address. */
export const VIEWS = {
  now: '/',
  talk: '/talk',
  you: '/you',
  mind: '/mind',
  desk: '/desk',
  setup: '/setup',
} as const;

export type ViewName = keyof typeof VIEWS;

export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

/** The page's query string, which all the cards share. */
export type Query = Readonly<Record<string, string | undefined>>;

export interface Card {
  name: string;
  /** Its heading. The default is the name. */
  title?: string;
  /** The view that shows it. The default is `now`. */
  view?: ViewName;
  /** Its place in that view. The default is `side`. */
  area?: (typeof AREAS)[number];
  /** A string is shown as text. Markup comes from `ctx.panel.html`. */
  render(query: Query): Content | Promise<Content>;
  /** How many things in it wait for the owner. The link to its view shows the sum. */
  waiting?(): number;
}

/** The HTTP request that a route handles. */
export interface Visit {
  query: Query;
  /** A form's fields, or any JSON object. */
  body: Record<string, unknown>;
  /** Has the life run one of `ctx.requests`, and returns the result. The panel itself cannot write. */
  ask(request: string, args: Record<string, string | undefined>): Promise<unknown>;
  /** @internal Runs `hh` with these arguments, and resolves to what it printed. */
  command(args: string[]): Promise<string>;
}

export interface Route {
  name: string;
  path: string;
  method?: 'GET' | 'POST';
  /** @internal In place of the usual limit. */
  maxBodyBytes?: number;
  /** A string is sent as text, a result of `html` as HTML, and anything else as JSON. */
  handle(visit: Visit): unknown;
}

/** The options of `ctx.panel.serve`. */
export interface Serving extends Pick<Visit, 'ask'> {
  port: number;
  /** The IP address to listen on. The default is 127.0.0.1. */
  host?: string;
  /** More origins at which a browser may reach it, such as that of a reverse proxy. */
  origins?: readonly string[];
  /** @internal */
  command?: Visit['command'];
}

/** A response with its own media type. */
export class Asset {
  readonly type: string;
  readonly body: string | Uint8Array;

  constructor(type: string, body: string | Uint8Array) {
    this.type = type;
    this.body = body;
  }
}
