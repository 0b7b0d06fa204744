// What a prompt is, and what a model backend must do with one.
import type { Schema } from '../lib/schema.ts';
import type { Price, Route } from '../runtime/config.ts';
import type { Spend } from './state.ts';

export type Tier = 'fast' | 'deep';

/** A long text. If it does not fit, the passages that best match `about` are kept. */
export interface Excerpt {
  text: string;
  about: string;
}

/** Lines in the order of time. If they do not fit, the oldest are left out. */
export interface LogExcerpt {
  log: readonly string[];
}

/** Items in the order of their rank, of which as many as fit are shown. */
export interface RankedExcerpt {
  count: number;
  /** The lines for the first `count` items. */
  best(count: number): readonly string[];
}

export type Material = string | readonly string[] | Excerpt | LogExcerpt | RankedExcerpt;

export interface Image {
  /** "image/jpeg", "image/png", "image/gif" or "image/webp". */
  type: string;
  bytes: Uint8Array;
}

/** Speech to transcribe. All but `bytes` are the sender's claims. */
export interface Recording {
  bytes: Uint8Array;
  /** A media type, such as "audio/ogg". */
  type?: string;
  /** The file's name. It is not sent. */
  name?: string;
  seconds?: number;
}

/** How a prompt saves money. If the ceiling refuses it at one level, it is tried at the next. */
export interface Fatigue {
  /** 0 is the whole prompt, 1 a shorter one, and 2 the shorter one on the fast model. */
  level: 0 | 1 | 2;
  /** The part of the day's ceilings that the call must leave. */
  keep?: Spend;
}

export interface Prompt<T> {
  name: string;
  tier: Tier;
  /** The JSON Schema of the answer, which is an object. */
  schema: Schema<T>;
  /** The system prompt. */
  system?: string;
  /** The task. It is never cut, and must hold no text from outside. */
  text: string;
  /** The input of the task, by tag. Each is quoted and cut to fit. A list is cut line by line. */
  material?: Record<string, Material>;
  /** Pictures to show after the text. If the model does not take them, the call fails as "no-images". */
  images?: readonly Image[];
  /** By tag, or "system": how much room a piece gets when not all fit. The default is 1. */
  weights?: Record<string, number>;
  /** The weights that differ in the shorter form that `fatigue` may choose. */
  weightsWhenShort?: Record<string, number>;
  /** The limit for the whole HTTP body of the request, without its pictures. */
  maxBytes?: number;
  /** If the last material has this tag, it comes after the task. A small model heeds what it read last. */
  closingTag?: string;
  /**
   * The tag of the material that the prompt is about. Other lines that the provider refuses are left out,
   * and so are refused items of a list. If the whole subject is refused, the call fails as "filtered".
   */
  subject?: string;
  /** Without it, the prompt is never shortened or moved to the fast model to save money. */
  fatigue?: Fatigue;
  maxTokens?: number;
  /** The fields of the answer that a person will read, and that are never shortened. */
  uncut?: readonly string[];
  /** An uncut field that holds only a control word, such as NO_REPLY, counts as empty. */
  maySayNothing?: boolean;
  /** The fields, at any depth, that get their empty or first value if the model leaves them out. */
  mayOmit?: readonly string[];
  /** It holds a guest's text, so a refusal by the provider does not count as an outage of the model. */
  mayBeRefused?: boolean;
}

/** A prompt as a plugin writes it. */
export interface PluginPrompt<T>
  extends Omit<Prompt<T>, 'material' | 'fatigue' | 'weightsWhenShort'> {
  /** The input of the task, by tag. Each is quoted and cut to fit. A list is cut line by line. */
  material?: Record<string, string | readonly string[] | Excerpt>;
}

export interface BackendRequest {
  /** The prompt's name. */
  name: string;
  tier: Tier;
  model: string;
  system: string;
  text: string;
  /** Given only to a backend that has `takesImages`. */
  images?: readonly Image[];
  schema: Schema;
  maxTokens: number;
  contextTokens: number;
  /** The settings to call with: those of `engine`, or of `engine.fallback`. */
  route?: Route;
  /** This many characters at the start of `system` are likely to be sent again soon, and are worth caching. */
  stableLength?: number;
}

/** The counts of a call's tokens. */
export interface Usage {
  /** With the cached tokens. */
  input?: number;
  /** With the thinking. */
  output?: number;
  cacheRead?: number;
  cacheWrite?: number;
}

export interface BackendReply extends Usage {
  text: string;
  /** How many output tokens went on thinking. */
  reasoning?: number;
  /** The server took the call, and then gave no answer because of a content filter or the prompt's length. */
  refusal?: { kind: 'filtered' | 'context'; reason: string };
  /** What the call cost, if the provider reports it. */
  usd?: number;
  /** The model reached `maxTokens` before it finished. */
  truncated?: boolean;
}

export interface ModelFacts {
  /** In USD per million tokens. */
  price?: Price;
  /** Extra output tokens for reasoning that cannot be switched off. */
  reasoningTokens?: number;
  /** The model's context window. */
  contextTokens?: number;
  /** A problem that `hh status` should show, as a sentence. */
  warning?: string;
}

export interface Inspection {
  /** The model's context window, if its server reports it. */
  contextTokens?: number;
  /** A possible problem, as a sentence. */
  doubt?: string;
}

export interface Backend {
  name: string;
  call(request: BackendRequest): Promise<BackendReply | string>;
  /** The models to use if the config names none. */
  models?: Record<Tier, string>;
  /** The default for `engine.baseUrl`. A local server is free unless it has a price. */
  baseUrl?: string;
  /** A call may take any time, as when a person writes the answer. */
  hasNoTimeout?: boolean;
  /** Its server may shorten a prompt that is too long, and answer without an error. */
  mayCutPrompts?: boolean;
  describe?(model: string, route?: Route): Promise<ModelFacts>;
  /** Asked only when a picture has come. A backend without it is never given one. */
  takesImages?(model: string, route?: Route): Promise<boolean>;
  /** For `hh doctor`: checks that cost nothing. Rejects if the key or the model is wrong. */
  inspect?(model: string, route?: Route): Promise<Inspection>;
  /** What must be set up before it can be called, as a sentence. */
  lacks?(route?: Route): string | undefined;
}
