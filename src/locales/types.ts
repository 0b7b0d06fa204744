// The shape of a language: every prompt, and every word that people read.
import type { en } from './en/index.ts';

export type Locale = typeof en;

/** The tables that a command needs to print a life without booting it. */
export type Words = Pick<Locale, 'story' | 'commands'>;

export type SpeechPatterns = Locale['speech']['patterns'];

type Optional<T> = T extends readonly unknown[] | ((...args: never[]) => unknown)
  ? T
  : { [Key in keyof T]?: Optional<T[Key]> };

type Translatable = Omit<Locale, 'language' | 'speech' | 'init' | 'search' | 'pages'> & {
  speech: Omit<Locale['speech'], 'leakedReasoning' | 'silenceWords'>;
};

/** A language that a plugin adds, by exporting it as `locale`. What it leaves out is English. */
export interface PluginLocale extends Optional<Translatable> {
  /** A language tag such as "fr" or "pt-BR". */
  language: string;
}
