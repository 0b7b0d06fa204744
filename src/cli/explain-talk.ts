// Formats the answer of `hh why` for a message, a draft or an intention.
import type { Intention } from '../features/intentions/state.ts';
import { minuteOf } from '../lib/format.ts';
import type { Words } from '../locales/types.ts';
import type { Heard, Said } from '../voice/messages.ts';
import type { Draft } from '../voice/state.ts';
import { explainStep, type Step } from './explain.ts';
import { fields, hanging, paragraphs } from './print.ts';

/** A record that something was based on. */
export interface Ground {
  id: string;
  text: string;
  url?: string;
}

function groundsOf(grounds: readonly Ground[], { commands: { why: say } }: Words) {
  const lineOf = ({ id, text, url }: Ground) =>
    hanging(`  ${id}  `, url ? `${text}\n${url}` : text);
  return grounds.length > 0 && [say.basedOn, ...grounds.map(lineOf)].join('\n');
}

function causeOf({ notice, intention, replyTo }: Said) {
  if (notice) return 'notice';
  if (intention) return 'intention';
  return replyTo ? 'answer' : 'first';
}

export function explainMessage(
  message: Said & { answers: Heard[]; grounds: Ground[]; step?: Step },
  words: Words,
): string {
  const say = words.commands.why;
  const { at, text, answers, grounds, step } = message;
  const sentAs = say.sentAs[causeOf(message)];

  return paragraphs(
    hanging(`${minuteOf(at)}  `, text),
    [sentAs, ...answers.map((one) => hanging(`  ${one.id}  `, one.text))].join('\n'),
    groundsOf(grounds, words),
    step && explainStep({ ...step, story: undefined }, words),
  );
}

export function explainDraft(
  draft: Draft & { grounds: Ground[]; step?: Step },
  words: Words,
): string {
  const { at, title, text, grounds, step } = draft;

  return paragraphs(
    `${hanging(`${minuteOf(at)}  `, title)}\n${hanging('  ', text)}`,
    groundsOf(grounds, words),
    step && explainStep({ ...step, story: undefined }, words),
  );
}

export function explainIntention(
  intention: Intention & { messages: Said[] },
  { commands: { why: say } }: Words,
) {
  const { kind, about, url, at, heard, when, repeat, status, endedAt, failures, messages } =
    intention;

  return paragraphs(
    hanging('', `${kind}: ${[about, url].filter(Boolean).join('  ')}`),
    fields([
      [say.asked, heard && `${minuteOf(at)}  "${heard}"`],
      [say.due, when && [minuteOf(when), repeat?.period].filter(Boolean).join(', ')],
      [
        say.status,
        [say.intentionStatuses[status], endedAt && minuteOf(endedAt)].filter(Boolean).join(', '),
      ],
      [say.failed, failures ? say.tries(failures) : undefined],
      ...messages.map((one) => [say.sent, `${minuteOf(one.at)}  ${one.text}`]),
    ]),
  );
}
