// What `hh say`, `hh chat` and `hh watch` share: posting a message, and printing the transcript.
import { setTimeout as delay } from 'node:timers/promises';
import { openInbox } from '../features/conversation/inbox.ts';
import {
  appNameOf,
  isSaid,
  showsDanger,
  type TranscriptLine,
  transcriptText,
} from '../features/conversation/queries.ts';
import { type Audience, audienceOf, type Speaker } from '../lib/audience.ts';
import { clockTimeOf } from '../lib/calendar.ts';
import { randomId } from '../lib/dice.ts';
import { nameFor } from '../locales/people.ts';
import { dateHeading } from './lines.ts';
import type { View } from './open.ts';
import { hanging, pad, tint, widthOf } from './print.ts';

const POLL_MS = 200;

/** Polls `read` for ever, and passes each line to `handle`. */
export async function follow(
  read: () => TranscriptLine[],
  handle: (line: TranscriptLine) => void,
): Promise<never> {
  for (;;) {
    await delay(POLL_MS);
    for (const line of read()) handle(line);
  }
}

/** Formats lines as `viewer` reads them. The first line of each day gets a heading. */
export function lineFormatter({ persona, words, store }: View, viewer: Audience) {
  const width = Math.max(widthOf(persona.name), widthOf(words.story.you));
  const nameOf = (person: Audience) => nameFor(viewer, person, words, appNameOf(store, person));
  let day: string | undefined;

  function speakerLabel(line: TranscriptLine): string {
    if (!isSaid(line)) return nameOf(audienceOf(line.from));
    return line.to === viewer ? persona.name : `${persona.name} → ${nameOf(line.to)}`;
  }

  return (line: TranscriptLine): string => {
    const date = line.at.slice(0, 10);
    const heading =
      date === day ? '' : `${day ? '\n' : ''}${tint('dim', dateHeading(date, words))}\n`;
    day = date;

    const time = clockTimeOf(line.at);
    const speaker = pad(speakerLabel(line), width);
    const start = `${time}  ${speaker}  `;
    const whole = isSaid(line) ? line.text : transcriptText(line, words);
    const text = hanging(start, whole).slice(start.length);
    return `${heading}${tint('dim', time)}  ${tint(isSaid(line) ? 'cyan' : 'bold', speaker)}  ${text}`;
  };
}

export function post({ store, time }: View, from: Speaker, text: string, via?: string) {
  openInbox(store).post({ id: randomId(), at: time.iso(Date.now()), from, text, via });
}

/** For a message that shows danger: where to find help, printed at once, since no daemon may be running. */
export async function noticeOfDanger(view: View, text: string): Promise<string | undefined> {
  const { localeFor, localeForText } = await import('../locales/index.ts');
  const locale = localeFor(view.persona.language);
  if (!showsDanger(text, locale.speech.patterns)) return undefined;

  const { delivered, keptForLater } = view.words.commands.status;
  const { name } = view.persona;
  const care = localeForText(text, locale).story.care.pointer;
  return `${view.store.writer() ? delivered(name) : keptForLater(name)}\n\n${care}`;
}
