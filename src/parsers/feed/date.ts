// Reads the dates that feeds really carry. `Date.parse` would use the machine's zone, and guess.

/** In characters: room for the longest real date, and a bound on the patterns' work. */
const MAX_LENGTH = 100;

/** Two-digit years from here up are in the 1900s, as RFC 2822 says. */
const CENTURY_PIVOT = 50;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Hours ahead of UTC. CST is American, as in RFC 822. Any other name counts as UTC. */
const ZONES = new Map(
  Object.entries({
    est: -5,
    edt: -4,
    cst: -6,
    cdt: -5,
    mst: -7,
    mdt: -6,
    pst: -8,
    pdt: -7,
    ast: -4,
    adt: -3,
    akst: -9,
    akdt: -8,
    hst: -10,
    brt: -3,
    bst: 1,
    cet: 1,
    cest: 2,
    eet: 2,
    eest: 3,
    msk: 3,
    hkt: 8,
    sgt: 8,
    jst: 9,
    kst: 9,
    aest: 10,
    aedt: 11,
    nzst: 12,
    nzdt: 13,
  }),
);

const DAY_FORMS = [
  // 2024-03-02, 2024/3/2, 2024年3月2日
  /(?<year>\d{4})[-/.年] ?(?<month>\d\d?)[-/.月] ?(?<day>\d\d?)日?/,
  // 2 Mar 2024, 02-March-24
  /\b(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3})[a-z]*[.,]?[ -](?<year>\d{4}|\d\d)\b/,
  // March 2nd, 2024, and Sat Mar 2 01:30:00 UTC 2024
  /\b(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(?:st|nd|rd|th)?,?(?<clock> \d+:.*)? (?<year>\d{4})\b/,
  // 20240302
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  // 2024, 2024-03
  /^(?<year>\d{4})(?:-(?<month>\d\d))?$/,
];

const CLOCK = /^(?:t|,? (?:at |- )?)?(\d\d?):?(\d\d)(?::?(\d\d)(?:[.,]\d+)?)? ?(?:([ap])m\b)?(.*)/;
const OFFSET = /^ ?(?:gmt|utc?)? ?([+-])(\d\d?):?(\d\d)?(?!\d)/;

function minutesAhead(zone: string): number {
  const [, sign, hours, minutes = 0] = OFFSET.exec(zone) ?? [];
  if (sign) return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));

  return (ZONES.get(/[a-z]+/.exec(zone)?.[0] ?? '') ?? 0) * 60;
}

/** Seconds after midnight UTC, or NaN for a time that no clock shows. */
function secondsOf(clock: string): number {
  const [, hours = 0, minutes = 0, seconds = 0, half, zone = ''] = CLOCK.exec(clock) ?? [];
  if (Number(hours) > 24 || Number(minutes) > 59 || Number(seconds) > 60) return Number.NaN;

  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return (hour * 60 + Number(minutes) - minutesAhead(zone)) * 60 + Number(seconds);
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < CENTURY_PIVOT ? 2000 : 1900);
}

/** An ISO string in UTC, to the whole second. A date with no zone is read as UTC. */
export function dateOf(written: string): string | null {
  const text = written.trim().slice(0, MAX_LENGTH).replace(/\s+/g, ' ').toLowerCase();

  for (const form of DAY_FORMS) {
    const match = form.exec(text);
    if (!match) continue;

    const { year = '', month = '1', day = '1', clock } = match.groups ?? {};
    const monthIndex = MONTHS.includes(month) ? MONTHS.indexOf(month) : Number(month) - 1;
    const midnight = new Date(0);
    midnight.setUTCFullYear(fullYear(year), monthIndex, Number(day));

    // A day that does not exist rolls over into another month.
    if (midnight.getUTCMonth() !== monthIndex) continue;

    const seconds = secondsOf(clock ?? text.slice(match.index + match[0].length));
    if (!Number.isNaN(seconds)) return new Date(midnight.getTime() + seconds * 1000).toISOString();
  }
  return null;
}
