// What a card and a route of the panel are.
import type { Content } from '../lib/html.ts';

/** The page's query string, which all the cards share. */
export type Query = Readonly<Record<string, string | undefined>>;

export interface Card {
  name: string;
  /** Its heading: the name, unless given. */
  title?: string;
  /** Where on the page: `side` unless given. */
  area?: 'top' | 'main' | 'side' | 'wide';
  /** A string is shown as text. Markup comes from `ctx.panel.html`. */
  render(query: Query): Content | Promise<Content>;
}

export interface Visit {
  query: Query;
  /** A form's fields, or any JSON object. */
  body: Record<string, unknown>;
  /** The panel only reads. This has the life carry out one of `ctx.requests`, for its result. */
  ask(request: string, args: Record<string, string | undefined>): Promise<unknown>;
}

export interface Route {
  name: string;
  path: string;
  method?: 'GET' | 'POST';
  /** A string goes as text, what `html` made as HTML, and anything else as JSON. */
  handle(visit: Visit): unknown;
}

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
