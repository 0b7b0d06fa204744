// The conversation as the commands see it: both logs in order, and whatever is added to them.
import { setTimeout as delay } from 'node:timers/promises';
import type { Said } from '../features/conversation/conversation.ts';
import {
  type Heard,
  INBOX_FILE,
  MESSAGES_FILE,
  openInbox,
} from '../features/conversation/inbox.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { clockTimeOf, isDate } from '../lib/calendar.ts';
import { randomId } from '../lib/dice.ts';
import { whyUnwritable } from '../lib/files.ts';
import { nameFor } from '../locales/people.ts';
import { healthDoc } from '../store/state.ts';
import { dateHeading } from './lines.ts';
import { hanging, pad, tint, widthOf } from './print.ts';
import type { View } from './view.ts';

export type Line = Heard | Said;

const POLL = 200;

export const isSaid = (line: Line): line is Said => 'to' in line;
export const personOf = (line: Line) => (isSaid(line) ? line.to : line.from);

/** Times are to the second, and within one an answer comes as soon as all that it answers has. */
function interleave(heard: Line[], said: Line[]): Line[] {
  const places = new Map(heard.map(({ id }, index) => [id, index]));
  const lines: Line[] = [];
  let next = 0;

  for (const answer of said as Said[]) {
    const lastAnswered = places.get(answer.replyTo?.at(-1) ?? '') ?? -1;
    const isEarlier = (line?: Line) => line && Date.parse(line.at) < Date.parse(answer.at);

    while (next <= lastAnswered || isEarlier(heard[next])) lines.push(heard[next++] as Line);
    lines.push(answer);
  }
  return [...lines, ...heard.slice(next)];
}

/** Each call gives the lines added since the last, in the order of their saying. */
export function lineReader({ store }: View): () => Line[] {
  function follower(name: string) {
    let offset = 0;

    return () => {
      const found = [...store.mailbox<Line>(name).from(offset)];
      offset = found.at(-1)?.[1] ?? offset;
      return found
        .map(([line]) => line)
        .filter(({ at, text }) => typeof text === 'string' && isDate(at.slice(0, 10)));
    };
  }

  const [heard, said] = [follower(INBOX_FILE), follower(MESSAGES_FILE)];
  return () => {
    // Answers are read first, so that none arrives ahead of its question.
    const answers = said();
    return interleave(heard(), answers);
  };
}

export async function follow(read: () => Line[], take: (line: Line) => void): Promise<never> {
  for (;;) {
    await delay(POLL);
    for (const line of read()) take(line);
  }
}

/** Words a line for the eyes of `viewer`, under a heading if it begins a new day. */
export function lineFormatter({ persona }: View, viewer: Audience): (line: Line) => string {
  const { words, name } = persona;
  const width = Math.max(widthOf(name), widthOf(words.you));
  let day: string | undefined;

  const nameOf = (person: Audience) => nameFor(viewer, person, words);

  return (line) => {
    const date = line.at.slice(0, 10);
    const heading =
      date === day ? '' : `${day ? '\n' : ''}${tint('dim', dateHeading(date, words))}\n`;
    day = date;

    const addressee = isSaid(line) && line.to !== viewer ? ` → ${nameOf(line.to)}` : '';
    const speaker = pad(isSaid(line) ? name + addressee : nameOf(line.from), width);
    const start = `${clockTimeOf(line.at)}  ${speaker}  `;
    const rest = hanging(start, line.text).slice(start.length);
    return `${heading}${tint('dim', clockTimeOf(line.at))}  ${tint(isSaid(line) ? 'cyan' : 'bold', speaker)}  ${rest}`;
  };
}

export function post({ store, calendar }: View, from: Audience, text: string, via?: string) {
  const id = randomId();
  openInbox(store).post({ id, at: calendar.iso(Date.now()), from, text, via });
}

/** Why no answer will come soon, if none will. */
export function whyNoAnswer({ store, persona, calendar }: View, from: Audience = OWNER) {
  const say = persona.words.status;
  const { name } = persona;
  const replies = { day: '', told: [] as string[] };

  store.refresh();
  const self = store.doc('self.json', { phase: '', until: '', replies }).get();
  const problems = healthDoc(store).get();
  const [, trouble] =
    Object.entries(problems).find(([subject]) => /^(?:engine|model |act reply)/.test(subject)) ??
    [];

  if (!store.writer()) return say.keptForLater(name);
  if (self.phase === 'asleep') return say.keptForMorning(name, clockTimeOf(self.until));
  if (self.replies.day === calendar.date(Date.now()) && self.replies.told.includes(from)) {
    return say.keptForTomorrow(name);
  }

  const why = whyUnwritable(store.folder) ?? trouble?.message;
  return why && say.keptInTrouble(why);
}
