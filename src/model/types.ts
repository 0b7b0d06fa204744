// What a prompt is, and what a model backend must do with one.

import type { Schema } from '../lib/schema.ts';
import type { Price } from '../runtime/config.ts';

export type Tier = 'fast' | 'deep';

/** A long text, which is cut to the passages that bear on `about`. */
export interface Excerpt {
  text: string;
  about: string;
}

export interface Prompt<T> {
  name: string;
  tier: Tier;
  /** The shape of the answer: JSON Schema for an object. */
  schema: Schema<T>;
  /** Who is answering. */
  system?: string;
  /** What to do. It is never cut, and holds nothing that came from outside. */
  text: string;
  /** What to do it on, by name. Each is quoted, and cut to fit; a list is cut line by line. */
  material?: Record<string, string | readonly string[] | Excerpt>;
  maxTokens?: number;
  /** It holds a stranger's words, so if the service refuses it, that says nothing of the model. */
  mayBeRefused?: boolean;
}

export interface BackendRequest {
  /** The prompt's name. */
  name: string;
  tier: Tier;
  model: string;
  system: string;
  text: string;
  schema: Schema;
  maxTokens: number;
  contextTokens: number;
}

export interface BackendReply {
  text: string;
  /** Tokens read and written. */
  input?: number;
  output?: number;
  /** What the call cost, where the service says. */
  usd?: number;
  /** The model ran out of room before it had finished. */
  truncated?: boolean;
}

export interface ModelFacts {
  /** In USD for a million tokens. */
  price?: Price;
  /** Room to add for reasoning that cannot be switched off. */
  reasoningTokens?: number;
}

export interface Inspection {
  /** The most that the model takes, where its server tells. */
  contextTokens?: number;
  /** What may be wrong and may not, as a sentence. */
  doubt?: string;
}

export interface Backend {
  name: string;
  call(request: BackendRequest): Promise<BackendReply | string>;
  /** The models to use when the config names none. */
  models?: Record<Tier, string>;
  /** Where it is, unless `engine.baseUrl` says otherwise. A local one is free unless priced. */
  baseUrl?: string;
  describe?(model: string): Promise<ModelFacts>;
  /** For `hh doctor`: look-ups that cost nothing. Rejects if the key or the model will not do. */
  inspect?(model: string): Promise<Inspection>;
  /** What must be set up before it can be called, as a sentence. */
  lacks?(): string | undefined;
}
