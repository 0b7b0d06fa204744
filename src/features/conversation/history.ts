// Selects and words the part of a conversation that a prompt shows.
import { type Audience, audienceOf } from '../../lib/audience.ts';
import { clockTimeOf, weekdayOf } from '../../lib/calendar.ts';
import { secretsIn } from '../../lib/credentials.ts';
import { DAY, HOUR } from '../../lib/units.ts';
import type { Locale } from '../../locales/types.ts';
import type { Store } from '../../store/types.ts';
import type { Heard, Said } from '../../voice/messages.ts';
import { saidBackwards } from '../../voice/queries.ts';
import { scrubbed } from './inbox.ts';
import { fullText } from './message-text.ts';
import { HIDDEN_PAST, INBOX } from './state.ts';
import { isSaid, LOOK_BACK, merge, type TranscriptLine } from './transcript.ts';

export interface HistoryLimits {
  maxLines?: number;
  /** The lines end once their text has this many bytes. */
  maxBytes?: number;
  /** Only lines after this time. */
  after?: number;
  /** The ids of messages to leave out, because they still wait for their answer. */
  except?: readonly string[];
}

/** A longer pause between two lines is marked. */
const MIN_GAP_MS = HOUR;
/** Once a message is answered, this much of what it quotes is enough. */
const SHORT_QUOTE_LENGTH = 120;

/** Prompts show nothing from this time or before. It is 0 unless something was forgotten in format 1. */
export function hiddenBefore(store: Store): number {
  return Date.parse(store.open(HIDDEN_PAST).get().hiddenBefore) || 0;
}

/** The latest lines with one person, from both sides, oldest first. */
export function historyWith(store: Store, person: Audience, limits: HistoryLimits = {}) {
  const { maxLines = Infinity, maxBytes = Infinity, except = [] } = limits;
  const after = Math.max(limits.after ?? 0, hiddenBefore(store));

  /** `from` is the time before which no line is wanted. */
  function latest<T extends TranscriptLine>(
    log: Iterable<T>,
    fits: (line: T) => boolean,
    from = 0,
  ) {
    const found: T[] = [];
    let searched = 0;
    let bytes = 0;

    for (const line of log) {
      const isFull = found.length >= maxLines || bytes >= maxBytes || searched++ >= LOOK_BACK;
      const time = Date.parse((!isSaid(line) && line.receivedAt) || line.at);
      if (isFull || time <= after || time < from) break;
      if (typeof line.text !== 'string' || !fits(line)) continue;

      found.push(line);
      bytes += Buffer.byteLength(line.text);
    }
    return { lines: found.reverse(), isFull: found.length >= maxLines || bytes >= maxBytes };
  }

  const outdated = new Set<string>();

  function isShown({ id, from, replaces = [], revision }: Heard): boolean {
    for (const older of replaces) outdated.add(older);
    const counts = !outdated.has(id) && revision !== 'deleted';
    return counts && audienceOf(from) === person && !except.includes(id);
  }

  const said = latest(saidBackwards(store), ({ to, notice }) => to === person && !notice);
  const heard = latest(
    store.open(INBOX).backwards(),
    isShown,
    said.isFull ? Date.parse(said.lines[0]?.at ?? '') : 0,
  );

  const secrets = secretsIn();
  const scrubbedLines = heard.lines.map((line) => scrubbed(line, secrets));

  // Each side was cut on its own, so the two are cut again together.
  return latest(merge(scrubbedLines, said.lines).reverse(), ({ id }) => !outdated.has(id)).lines;
}

/** Where the lines start that code added. An erasure may have shortened the text since that was saved. */
function startOfNotes({ text, notesAt = Infinity }: Said): number {
  return notesAt === 0 || text[notesAt - 1] === '\n' ? notesAt : Infinity;
}

/** The words of a message, without the lines that code added to them. */
export const ownWordsOf = (said: Said) => said.text.slice(0, startOfNotes(said)).trim();

/** A time as a prompt shows it. */
export function timeLabel(at: string, { story }: Pick<Locale, 'story'>): string {
  const date = at.slice(0, 10);
  return `[${story.shortWeekdays[weekdayOf(date)]} ${date} ${clockTimeOf(at)}]`;
}

/** Marks the time between two lines, if it is long. */
export function gapLine(from: string, to: string, { prompts }: Locale): string[] {
  const ms = Date.parse(to) - Date.parse(from);
  const { hoursLater, daysLater } = prompts.material;
  if (!(ms >= MIN_GAP_MS)) return [];

  return [ms < 2 * DAY ? hoursLater(Math.round(ms / HOUR)) : daysLater(Math.round(ms / DAY))];
}

/** A person's message with its speaker: "them", or in a group the member's name. */
function spokenLine(line: Heard, locale: Locale): string {
  const text = fullText(line, locale, SHORT_QUOTE_LENGTH);
  return line.author ? text : `${locale.prompts.material.them}: ${text}`;
}

/** Each line with its time and speaker. What code added has its own label, so the model does not copy it. */
export function historyLines(history: readonly TranscriptLine[], locale: Locale): string[] {
  const labels = locale.prompts.material;

  return history.flatMap((line, index) => {
    const gap = gapLine(history[index - 1]?.at ?? line.at, line.at, locale);
    const time = timeLabel(line.at, locale);
    if (!isSaid(line)) return [...gap, `${time} ${spokenLine(line, locale)}`];

    const [words, notes] = [ownWordsOf(line), line.text.slice(startOfNotes(line))];
    return [
      ...gap,
      words && `${time} ${labels.me}: ${words}`,
      notes && `${labels.notes}: ${notes}`,
    ];
  });
}
