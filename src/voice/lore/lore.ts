// Chooses the entries of the persona's lorebooks that the latest messages call for.

import type { Context } from '../../kernel.ts';
import type { Audience } from '../../lib/audience.ts';
import { scaleToContext } from '../../lib/context-window.ts';
import { messageOf } from '../../lib/fault.ts';
import { lorebooksIn } from '../../lib/persona-files.ts';
import { countTokens, cut, cutToBytes } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { type Lorebook, type LoreEntry, parseLorebook } from '../../parsers/lorebook.ts';
import { LORE_BUDGET } from '../budgets.ts';
import { withMacros } from '../character.ts';
import { createKeyFinder, type Search } from './keys.ts';

/** Entries may trigger others, in chains of at most this length. */
const MAX_RECURSION = 3;

const byImportance = (a: LoreEntry, b: LoreEntry) =>
  Number(b.isConstant) - Number(a.isConstant) || b.priority - a.priority;

/** The most important entries that fit. The first is always taken, and is cut later if need be. */
function within(entries: LoreEntry[], budget: number, sizeOf: (text: string) => number) {
  let left = budget;

  return entries.sort(byImportance).filter(({ content }, index) => {
    const fits = index === 0 || sizeOf(content) <= left;
    if (fits) left -= sizeOf(content);
    return fits;
  });
}

export function createLore(ctx: Context) {
  const { config, persona, dice, health } = ctx;
  const triggered = createKeyFinder((key) =>
    health.report('lorebook', t`The lorebook's key ${cut(key, 80)} is too slow, and is ignored.`),
  );

  /** A file that cannot be read is reported, and does not cost the person their answer. */
  function read(file: string): Lorebook[] {
    try {
      const book = parseLorebook(JSON.parse(persona.text(file)));
      if (!book) throw new Error(t`it has no "entries"`);

      health.clear(file);
      return [book];
    } catch (error) {
      health.report(file, t`The persona's ${file} is not used: ${messageOf(error)}`);
      return [];
    }
  }

  function activate({ entries, tokenBudget }: Lorebook, messages: readonly string[]): LoreEntry[] {
    const scanned = ({ scanDepth }: LoreEntry) => (scanDepth > 0 ? messages.slice(-scanDepth) : []);
    const isLucky = ({ chance }: LoreEntry) => chance >= 1 || dice.roll() < chance;
    const active = entries.filter((entry) => entry.isConstant && isLucky(entry));
    let waiting = entries.filter(({ isConstant }) => !isConstant);

    for (let pass = 0; pass <= MAX_RECURSION; pass++) {
      const contents = active.flatMap((entry) => (entry.triggersEntries && entry.content) || []);
      const searches = waiting.flatMap((entry): Search[] => {
        if (pass === 0) return [[entry, scanned(entry).join('\n')]];
        return entry.isTriggeredByEntries
          ? [[entry, [...scanned(entry), ...contents].join('\n')]]
          : [];
      });

      const found = triggered(searches);
      if (found.length === 0 && pass > 0) break;

      active.push(...found.filter(isLucky));
      waiting = waiting.filter((entry) => !found.includes(entry));
    }
    return within(active, tokenBudget, countTokens);
  }

  /** The end of the identity, which is empty if no entry is called for. `messages` has the oldest first. */
  return function loreFor(listener: Audience, messages: readonly string[] = []): string {
    const maxBytes = scaleToContext(config.engine.contextTokens, LORE_BUDGET);
    const active = lorebooksIn(persona.folder)
      .flatMap(read)
      .flatMap((book) => activate(book, messages));

    const texts = within(active, maxBytes, (text) => Buffer.byteLength(`${text}\n\n`))
      .sort((a, b) => a.position - b.position || a.order - b.order)
      .map(({ content }) => withMacros(ctx, content, listener));
    if (texts.length === 0) return '';

    return `${persona.locale.identity.headings.lore}\n${cutToBytes(texts.join('\n\n'), maxBytes)}`;
  };
}
