// What a kind of intention is. Features and plugins define the kinds.
import type { Locale } from '../../locales/types.ts';
import type { Intention } from './state.ts';

/** An intention as the model proposed it, before it is recorded. */
export type Proposal = Pick<Intention, 'kind' | 'about' | 'url' | 'when' | 'person'> &
  Partial<Pick<Intention, 'heard'>>;

export interface IntentionKind {
  name: string;
  /** For the model: when to record one, and what to put in `about`, `url` and `when`. */
  description: string;
  /** What `when` is if the model leaves it empty, such as "+1d". By default it is due at once. */
  defaultWhen?: string;
  /** It comes at its exact time, so it needs a `when`. Only such a kind can repeat. */
  isPunctual?: boolean;
  /** Why it cannot be done as things are configured, as a sentence for the person. */
  lacks?(locale: Locale): string | undefined;
  /** Why this one cannot be recorded, as a sentence for the person. */
  check?(proposal: Proposal, locale: Locale): string | undefined;
  /** Does it, once its time has come, and gives the message for the person. If it throws, it is tried again. */
  keep?(intention: Intention): string | Promise<string>;
  /** The act that does it, for a kind that has no `keep`. */
  act?: string;
  /** It comes after all other kinds, so that adding it does not change their places in the prompt. */
  isListedLast?: boolean;
}

/** The act that does every kind that has a `keep`. */
export const KEEPING_ACT = 'keep_promise';

export const actOf = (kind: IntentionKind) => kind.act ?? KEEPING_ACT;
