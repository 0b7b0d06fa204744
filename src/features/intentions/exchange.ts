// Compares what the model wants to record with what was really said, by both sides.
import { addressesIn, normaliseUrl, parseHttpUrl } from '../../lib/address.ts';
import { termCoverage } from '../../lib/similarity.ts';
import { termsOf } from '../../lib/terms.ts';
import { matchesAny, sentences, withoutQuotations, withoutUrls } from '../../lib/text.ts';
import { HOUR } from '../../lib/units.ts';
import type { Locale, SpeechPatterns } from '../../locales/types.ts';
import type { Heard } from '../../voice/messages.ts';
import type { Intention } from './state.ts';

export interface Exchange {
  /** The messages that are answered. All are from one person. */
  messages: readonly Heard[];
  /** The words of the answer. */
  reply: string;
  /** What the person said before these messages. */
  earlier: string;
  /** Everything else that the prompt quoted, such as pages that were read. */
  others: string;
  /** What they forwarded or attached. It is part of `others`. */
  passedOn: string;
  /** The texts whose words may not go into a search. */
  confidential?(): string[];
  /** The language for what code adds to the answer. */
  locale: Locale;
}

/** What words can promise. "other" is a deed that no built-in kind does, such as sending an email. */
export type Promised = 'remind' | 'read' | 'look_up' | 'ask_after' | 'drop' | 'follow' | 'other';

/** The kinds that change what is followed. */
export const FOLLOW_KINDS = ['follow', 'unfollow'];

/** A message with no more terms than this beside its address is only a pasted link. */
const MAX_TERMS_BESIDE_LINK = 2;
/** A subject was copied from other text if that has this share of its terms. */
const COPIED_COVERAGE = 0.5;
/** It is still theirs if this share of its terms is in their message alone, as in a question about a page. */
const OWN_SHARE = 0.15;
/** For this long after an intention is recorded, "I'll remind you" means that one, named or not. */
const FRESH_MS = HOUR;

export function readExchange(exchange: Exchange, patterns: SpeechPatterns) {
  const { messages, reply, earlier, others, passedOn } = exchange;
  const heard = messages.map(({ text }) => text).join('\n');
  const ownWords = (text: string) => withoutQuotations(withoutUrls(text)).replaceAll('’', "'");

  const theySay = (pattern: readonly RegExp[]) =>
    messages.some(({ text }) => matchesAny(pattern, ownWords(text)));

  /** A question, such as "Shall I look it up?", promises nothing. */
  const statements = sentences(ownWords(reply)).filter((line) => !/[?？]$/.test(line));
  const itStates = (pattern: readonly RegExp[]) =>
    statements.some((line) => matchesAny(pattern, line));
  /** Nor does an offer that waits for the person, such as "Tell me the town and I'll look it up." */
  const itPromises = (pattern: readonly RegExp[]) =>
    statements.some((line) => matchesAny(pattern, line) && !matchesAny(patterns.offers, line));

  /**
   * The address as the person wrote it. If the model gave none or miscopied it, their only new one. One
   * that they only passed on or quoted counts if their own words ask about it.
   */
  function addressFor(given: string): string | undefined {
    const quoted = messages.map(({ quote }) => quote?.text ?? '');
    const isAsked = theySay([...patterns.asksToRead, ...patterns.question]);
    const own = addressesIn(heard);
    const fresh = own.length === 0 && isAsked ? addressesIn([passedOn, ...quoted].join('\n')) : own;
    const url = parseHttpUrl(given) ?? parseHttpUrl(`https://${given}`);
    if (!url) return fresh.at(-1);

    const isSame = (address: string) => normaliseUrl(address) === normaliseUrl(url.href);
    const written = [...fresh, ...addressesIn(earlier)].find(isSame);
    if (written !== undefined) return written;
    if (fresh.length === 1) return fresh[0];

    const isWrittenBare = heard.includes(url.host + url.pathname.replace(/\/$/, ''));
    return isWrittenBare ? url.href : undefined;
  }

  /**
   * The addresses to read whatever the model recorded, because a weak model often records nothing.
   * If it has chosen among addresses that came with other words, its choice stands.
   */
  function pastedAddresses(hasChosen: boolean): string[] {
    if (theySay(patterns.refusesReading) || itStates(patterns.declines)) return [];

    const isOnlyLink = termsOf(withoutUrls(heard)).length <= MAX_TERMS_BESIDE_LINK;
    const isWanted =
      theySay([...patterns.asksToRead, ...patterns.question]) ||
      itPromises(patterns.promisesToRead);
    return isOnlyLink || (isWanted && !hasChosen) ? addressesIn(heard) : [];
  }

  /** Beside someone else's text, a model's entry needs a request, or the subject, in their own words. */
  function isAskedBesidePassedOn(about: string): boolean {
    const { asksToRemind, asksToLookUp, asksToDrop, question } = patterns;
    const asks = theySay([...asksToRemind, ...asksToLookUp, ...asksToDrop, ...question]);
    return !passedOn || asks || termCoverage(about, heard) > 0;
  }

  /** Whether a subject was copied from a page or other text, and the person did not ask for it. */
  function isPlanted(kind: string, about: string): boolean {
    if (!isAskedBesidePassedOn(about)) return true;

    const isCopied = termCoverage(about, others) >= COPIED_COVERAGE;
    if (!isCopied || termCoverage(about, `${heard}\n${earlier}`) >= COPIED_COVERAGE) return false;

    const theirs = new Set(termsOf(heard));
    const copied = new Set(termsOf(others));
    const terms = termsOf(about);
    const ownCount = terms.filter((term) => theirs.has(term) && !copied.has(term)).length;

    return ownCount < OWN_SHARE * terms.length && !asksFor(kind) && !theySay(patterns.assent);
  }

  /** Whether a subject has a term from a confidential text that the person has not written. */
  function isConfidential(about: string): boolean {
    const theirs = new Set(termsOf(`${heard}\n${earlier}`));
    const added = new Set(termsOf(about).filter((term) => !theirs.has(term)));
    const texts = (added.size > 0 && exchange.confidential?.()) || [];
    return texts.some((text) => termsOf(text).some((term) => added.has(term)));
  }

  /** A reply that goes on after "Sure." may hold the answer itself. */
  const isOnlyAgreement = () =>
    sentences(ownWords(reply)).every((line) => matchesAny(patterns.agrees, line));

  /** What the reply promises, or lets the person assume, by the kind that would have to be recorded. */
  function promises(): Promised[] {
    const isAgreed = !matchesAny(patterns.asksForDetails, reply) && !itStates(patterns.declines);
    const agreesToRemind =
      isAgreed && theySay(patterns.asksToRemind) && !itStates(patterns.promisesToRemind);
    const agreesToLookUp = isAgreed && theySay(patterns.requestsLookUp) && isOnlyAgreement();
    const found: Record<Promised, boolean> = {
      remind: itPromises(patterns.promisesToRemind) || agreesToRemind,
      read: itPromises(patterns.promisesToRead),
      look_up: itPromises(patterns.promisesToLookUp) || agreesToLookUp,
      ask_after: itPromises(patterns.promisesToAsk),
      drop: itStates(patterns.claimsToDrop) && theySay(patterns.asksToDrop),
      follow: isAgreed && theySay(patterns.asksToFollow),
      other: itStates(patterns.promisesOther),
    };
    return (Object.keys(found) as Promised[]).filter((kind) => found[kind]);
  }

  function asksFor(kind: string): boolean {
    if (FOLLOW_KINDS.includes(kind)) return theySay(patterns.asksToFollow);
    return theySay(kind === 'remind' ? patterns.asksToRemind : patterns.asksToLookUp);
  }

  /** Whether the exchange is about this earlier intention. */
  function refersTo({ kind, about, at }: Intention): boolean {
    if (asksFor(kind)) return termCoverage(about, heard) >= COPIED_COVERAGE;

    const isFresh = Date.parse(messages[0]?.at ?? '') - Date.parse(at) < FRESH_MS;
    return isFresh || termCoverage(about, `${heard}\n${reply}`) > 0;
  }

  return {
    heard,
    addressFor,
    pastedAddresses,
    promises,
    asksFor,
    refersTo,
    isPlanted,
    isAskedBesidePassedOn,
    isConfidential,
  };
}
