// Finds the ceilings in config.json that are misplaced, misspelt or given twice. Ignoring one would
// spend more than the owner meant to allow, so the lower figure holds until it is fixed.

import { isDeepStrictEqual } from 'node:util';
import { faultFrom } from '../lib/fault.ts';
import { bareKey, hintAt } from '../lib/key-hints.ts';
import { cut, editDistance } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { Settings } from './config-schema.ts';

export type Ceilings = Pick<Settings, 'engine' | 'growth'>;
type Place = ['engine', 'maxUsdPerDay' | 'maxCallsPerDay'] | ['growth', 'maxUsdPerDay'];

/** A value in the file whose key looks like a ceiling. */
export interface Figure {
  path: string[];
  value: number | string;
  /** The ceiling that it looks like. */
  meant: Place;
}

const MAX_TYPOS = 2;
/** Far deeper than any setting. */
const MAX_DEPTH = 16;
/** Other names for a ceiling, such as "maxUsd", "dailyBudget" and "callsPerDay". */
const OTHER_NAME =
  /^(max|maximum)?(daily)?(?:max)?(?<unit>usd|dollars?|cost|spend|budget(?:usd)?|calls?)(limit)?((?:per|a)?day|daily)?$/;
/** The section at the start of a key such as "engine.maxUsdPerDay" or "GROWTH_MAX_USD_PER_DAY". */
const SECTION_PREFIX = /^(?:engine(?:fallback)?|growth)/;
const JSON_STRING = /("(?:[^"\\]|\\.)*)"(\s*:)?/g;
const QUOTED_NUMBER = /^\s*\$?\s*(\d+\.?\d*|\.\d+)\s*(?:\$|USD)?\s*$/i;

const isLike = (bare: string, name: string) =>
  Math.abs(bare.length - name.length) <= MAX_TYPOS && editDistance(bare, name) <= MAX_TYPOS;

function unitOf(bare: string): 'usd' | 'calls' | undefined {
  if (isLike(bare, 'maxusdperday')) return 'usd';
  if (isLike(bare, 'maxcallsperday')) return 'calls';

  // A unit alone, such as "cost", may mean anything.
  const unit = OTHER_NAME.exec(bare)?.groups?.unit;
  if (!unit || (unit === bare && !unit.startsWith('budget'))) return undefined;
  return unit.startsWith('call') ? 'calls' : 'usd';
}

function ceilingLike(path: string[]): Place | undefined {
  const keys = path.map(bareKey);
  const unit = unitOf(keys.at(-1)?.replace(SECTION_PREFIX, '') ?? '');
  if (!unit) return undefined;
  if (unit === 'calls') return ['engine', 'maxCallsPerDay'];

  const isForGrowth = keys.some((key) => key.startsWith('growth') || isLike(key, 'growth'));
  return [isForGrowth ? 'growth' : 'engine', 'maxUsdPerDay'];
}

/** Every figure in a valid JSON text, also those that a later key of the same name hides. */
export function findFigures(json: string): Figure[] {
  const withUniqueKeys = json.replace(JSON_STRING, (whole, start, colon, at) =>
    colon ? `${start}#${at}":` : whole,
  );
  const pending: [string[], unknown][] = [[[], JSON.parse(withUniqueKeys)]];
  const figures: Figure[] = [];

  for (const [path, value] of pending) {
    if (typeof value === 'number' || typeof value === 'string') {
      const meant = ceilingLike(path);
      if (meant) figures.push({ path, value, meant });
    } else if (value && path.length < MAX_DEPTH) {
      for (const [key, inner] of Object.entries(value)) {
        pending.push([[...path, key.replace(/#\d+$/, '')], inner]);
      }
    }
  }
  return figures;
}

function amountOf(file: string, { path, value, meant }: Figure): number {
  const amount = typeof value === 'number' ? value : Number(QUOTED_NUMBER.exec(value)?.[1]);
  if (amount >= 0) return meant[1] === 'maxCallsPerDay' ? Math.floor(amount) : amount;

  const found = cut(JSON.stringify(value), 40);
  throw faultFrom('setup', {
    message: t`${file}: "${path.join('.')}" looks like a ceiling, but ${found} is not a number, 0 or more.`,
    fix: t`Write the number at "${meant.join('.')}", or remove the key.`,
  });
}

/** Lowers the ceilings in place, and returns a warning for each figure that is not as it should be. */
export function holdLowerFigures(file: string, ceilings: Ceilings, figures: Figure[]): string[] {
  const sectionOf = ({ meant }: Figure) => ceilings[meant[0]] as Record<Place[1], number>;
  const held = (figure: Figure) => sectionOf(figure)[figure.meant[1]];
  const isInPlace = ({ path, meant }: Figure) => isDeepStrictEqual(path, meant);

  const strays = figures.filter((figure) => !isInPlace(figure) || figure.value !== held(figure));
  for (const stray of strays) {
    sectionOf(stray)[stray.meant[1]] = Math.min(held(stray), amountOf(file, stray));
  }

  return strays.map((stray) => {
    const key = stray.path.join('.');
    const mistake = isInPlace(stray)
      ? t`or its section is given twice.`
      : t`is not a known key.${hintAt(key, stray.meant.join('.'))}`;
    return t`${file}: "${key}" ${mistake} Until it is fixed, the lower figure holds: ${held(stray)}.`;
  });
}
