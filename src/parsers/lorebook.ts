// Reads a lorebook: the `character_book` of a card, or a SillyTavern World Info file. Any field may be
// missing or of another type.
import { asList, asText, isRecord, valueAt } from '../lib/validate.ts';

/** How many of the secondary keys must be found. The order is that of SillyTavern's `selectiveLogic`. */
const LOGICS = ['any', 'not-all', 'none', 'all'] as const;

export interface LoreEntry {
  content: string;
  keys: string[];
  secondaryKeys: string[];
  logic: (typeof LOGICS)[number];
  isConstant: boolean;
  isCaseSensitive: boolean;
  isWholeWords: boolean;
  /** How many of the latest messages are searched for its keys. */
  scanDepth: number;
  /** The chance that it is used when it could be, from 0 to 1. */
  chance: number;
  /** Whether another entry's content can trigger it, and whether its own can trigger others. */
  isTriggeredByEntries: boolean;
  triggersEntries: boolean;
  /** Entries are shown in the order of `position`, and then of `order`. */
  position: number;
  order: number;
  /** The lowest is the first to be left out. */
  priority: number;
}

export interface Lorebook {
  entries: LoreEntry[];
  tokenBudget: number;
}

const DEFAULT = { scanDepth: 2, order: 100 };
/** Lines such as "@@depth 4" are settings for a chat app. */
const DECORATORS = /^@@.*\n?/gm;

const firstNumber = (...values: unknown[]) => values.find(Number.isFinite) as number | undefined;
const firstFlag = (...values: unknown[]) => values.find((value) => typeof value === 'boolean');
const keysIn = (list: unknown) => asList(list).flatMap((key) => asText(key).trim() || []);

function entryOf(given: Record<string, unknown>, book: Record<string, unknown>): LoreEntry {
  const extra = isRecord(given.extensions) ? given.extensions : {};
  const { selectiveLogic, useProbability, probability } = { ...given, ...extra };
  const order = firstNumber(given.insertion_order, given.order) ?? DEFAULT.order;
  const isRecursive = book.recursive_scanning !== false;

  return {
    content: asText(given.content).replace(DECORATORS, '').trim(),
    keys: keysIn(given.keys ?? given.key),
    secondaryKeys: given.selective ? keysIn(given.secondary_keys ?? given.keysecondary) : [],
    logic: LOGICS[firstNumber(selectiveLogic) ?? 0] ?? 'any',
    isConstant: given.constant === true,
    isCaseSensitive:
      firstFlag(extra.case_sensitive, given.case_sensitive, given.caseSensitive) ?? false,
    isWholeWords: firstFlag(extra.match_whole_words, given.matchWholeWords) ?? true,
    scanDepth: firstNumber(extra.scan_depth, given.scanDepth, book.scan_depth) ?? DEFAULT.scanDepth,
    chance: useProbability ? (firstNumber(probability) ?? 100) / 100 : 1,
    isTriggeredByEntries: isRecursive && !(extra.exclude_recursion ?? given.excludeRecursion),
    triggersEntries: !(extra.prevent_recursion ?? given.preventRecursion),
    position: given.position === 'after_char' ? 1 : (firstNumber(given.position) ?? 0),
    order,
    priority: firstNumber(given.priority) ?? order,
  };
}

/** Undefined if it is no lorebook. Entries that are disabled or empty are left out. */
export function parseLorebook(json: unknown): Lorebook | undefined {
  const book = valueAt(json, 'spec') === 'lorebook_v3' ? valueAt(json, 'data') : json;
  if (!isRecord(book) || typeof book.entries !== 'object' || !book.entries) return undefined;

  const entries = Object.values(book.entries)
    .filter(isRecord)
    .filter(({ enabled, disable }) => enabled !== false && disable !== true)
    .map((given) => entryOf(given, book))
    .filter(({ content }) => content);
  return { entries, tokenBudget: firstNumber(book.token_budget) || Infinity };
}
