// The part of the reply prompt by which the model records, moves and drops intentions.
import type { Context } from '../../kernel.ts';
import type { Speaker } from '../../lib/audience.ts';
import { addDays, weekdayOf } from '../../lib/calendar.ts';
import { top } from '../../lib/math.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import { termCoverage } from '../../lib/similarity.ts';
import { bullets } from '../../lib/text.ts';
import type { Kinds } from './kind-registry.ts';
import type { IntentionKind } from './kinds.ts';
import { intentionLine, openIntentions } from './queries.ts';
import { type Intention, PERIODS, type Period } from './state.ts';

/** One entry of the answer's `intends`. */
export interface Entry {
  kind: string;
  about: string;
  url: string;
  when: string;
  repeat: 'none' | Period;
  words: string;
  /** These two are in the schema only while the person has open intentions. */
  change?: 'new' | 'move' | 'drop' | 'done';
  which?: string;
}

export interface Form {
  /** The instructions, for the prompt's task. */
  text: string;
  schema: s.Schema<Entry[]>;
  /** The fields that a model may leave out. */
  mayOmit: readonly string[];
  /** The person's open intentions, numbered. */
  lines: string[];
  intentionAt(number: string): Intention | undefined;
}

/** The prompt shows this many open intentions: those that the message is about, and then the earliest. */
const MAX_SHOWN = 12;
const MAX_ABOUT_LENGTH = 200;
const MAX_WORDS_LENGTH = 300;
const FIELDS = ['intends', 'kind', 'about', 'url', 'when', 'repeat', 'words', 'change', 'which'];

/** A model often miscounts days, so the prompt lists the coming week. */
function comingDays({ time, persona: { locale } }: Context): string {
  const [today = '', ...coming] = Array.from({ length: 8 }, (_, days) => {
    const date = addDays(time.date(), days);
    return `${locale.story.shortWeekdays[weekdayOf(date)]} ${date}`;
  });
  return locale.prompts.intends.days(today, coming.join(', '));
}

export function formFor(
  ctx: Context,
  kinds: Kinds,
  { person, heard }: { person: Speaker; heard: string },
): Form {
  const { locale } = ctx.persona;
  const prompt = locale.prompts.intends;
  const open = openIntentions(ctx.store, person);
  const chosen = new Set(top(open, MAX_SHOWN, ({ about }) => termCoverage(about, heard)));
  const shown = numbered(
    open.filter((one) => chosen.has(one)),
    (one) => intentionLine(one, locale),
  );

  const changes = {
    change: s.choice(['new', 'move', 'drop', 'done']),
    which: shown.oneOrNone(prompt.which),
  };
  const entry = s.object({
    kind: s.choice(['none', ...kinds.all().map(({ name }) => name)]),
    about: s.string({ maxLength: MAX_ABOUT_LENGTH, description: prompt.about }),
    url: s.string({ description: prompt.url }),
    when: s.string({ description: prompt.when }),
    repeat: s.choice(['none', ...PERIODS], { description: prompt.repeat }),
    words: s.string({ maxLength: MAX_WORDS_LENGTH, description: prompt.words }),
    ...(open.length > 0 && changes),
  });

  function kindLine(kind: IntentionKind): string {
    const lack = kinds.lackOf(kind);
    return `${kind.name}: ${lack ? prompt.cannot(lack) : kind.description}`;
  }

  const text = [
    prompt.text,
    bullets(kinds.all().map(kindLine)),
    comingDays(ctx),
    open.length > 0 && prompt.change,
    open.length > MAX_SHOWN && prompt.more(open.length - MAX_SHOWN),
  ];

  return {
    text: text.filter(Boolean).join('\n'),
    schema: s.array(entry, { description: prompt.intends }) as s.Schema<Entry[]>,
    mayOmit: FIELDS,
    lines: shown.lines,
    intentionAt: shown.itemAt,
  };
}
