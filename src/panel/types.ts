// The types of the panel's cards and routes.
import type { Content } from '../lib/html.ts';

/** The areas of the page, in their order. */
export const AREAS = ['top', 'main', 'side', 'wide'] as const;

/** The page's query string, which all the cards share. */
export type Query = Readonly<Record<string, string | undefined>>;

export interface Card {
  name: string;
  /** Its heading. The default is the name. */
  title?: string;
  /** Its place on the page. The default is `side`. */
  area?: (typeof AREAS)[number];
  /** A string is shown as text. Markup comes from `ctx.panel.html`. */
  render(query: Query): Content | Promise<Content>;
}

/** The HTTP request that a route handles. */
export interface Visit {
  query: Query;
  /** A form's fields, or any JSON object. */
  body: Record<string, unknown>;
  /** Has the life run one of `ctx.requests`, and returns the result. The panel itself cannot write. */
  ask(request: string, args: Record<string, string | undefined>): Promise<unknown>;
}

export interface Route {
  name: string;
  path: string;
  method?: 'GET' | 'POST';
  /** A string is sent as text, a result of `html` as HTML, and anything else as JSON. */
  handle(visit: Visit): unknown;
}

/** The options of `ctx.panel.serve`. */
export interface Serving extends Pick<Visit, 'ask'> {
  port: number;
}

/** A response with its own media type. */
export class Asset {
  readonly type: string;
  readonly body: string;

  constructor(type: string, body: string) {
    this.type = type;
    this.body = body;
  }
}
