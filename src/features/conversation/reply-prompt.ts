// The model call that answers a person's messages.
import type { Context } from '../../kernel.ts';
import { audienceOf, isGroup, OWNER } from '../../lib/audience.ts';
import { saysSomething } from '../../lib/leaks.ts';
import * as s from '../../lib/schema.ts';
import { bullets, matchesAny, withoutUrls } from '../../lib/text.ts';
import type { Heard } from '../../voice/messages.ts';
import type { Danger } from './danger.ts';
import { gapLine, timeLabel } from './history.ts';
import { saidBefore, theirWords } from './material.ts';
import { foreignTexts, fullText } from './message-text.ts';
import { contactWith } from './queries.ts';
import { asRanked, gatherForReply } from './reply-material.ts';
import type { PendingReply } from './reply-queue.ts';
import type { Archive } from './search/archive.ts';

/** The prompt shows at most this many of the latest messages. All of them are remembered. */
const MAX_SHOWN = 30;
/** About 400 words. The engine gives a longer answer more room. */
const MAX_ANSWER_TOKENS = 700;
/** A longer message is not left without an answer. */
const MAX_RESTING_BYTES = 160;
const WORDLESS_KINDS = ['sticker', 'reaction'];
/** How to talk is looked for in this many of the person's earlier messages. */
const MAX_INSTRUCTING = 6;
/** A short prompt keeps the thread of the conversation before anything that is recalled. */
const WEIGHTS_WHEN_SHORT = { message: 600, earlier: 60, 'about-them': 16 };

/** The rules that the last answer broke, as a note for this prompt. */
function slipsNote({ store, voice, persona }: Context, { speaker }: PendingReply): string {
  const { slips } = contactWith(store, audienceOf(speaker));
  const lines = slips.flatMap((name) => voice.rules.get(name)?.line ?? []);
  return lines.length > 0 ? `${persona.locale.prompts.reply.slipped}\n${bullets(lines)}` : '';
}

/** When a message was written, if that was long before it is answered. */
function delayNote({ time, persona: { locale } }: Context, { at }: Heard): string {
  const isLate = gapLine(at, time.iso(), locale).length > 0;
  return isLate ? locale.prompts.reply.writtenAt(timeLabel(at, locale)) : '';
}

/** How to take what came with the messages, and a message that has been answered before. */
function notesOnForm({ persona }: Context, messages: readonly Heard[]): string {
  const prompt = persona.locale.prompts.reply;
  const notes = [
    messages.some((one) => one.quote || foreignTexts(one).length > 0) && prompt.enclosed,
    messages.some((one) => one.attachments?.some(({ failure }) => failure)) && prompt.notOpened,
    messages.some(({ was }) => was !== undefined) && prompt.edited,
  ];
  return notes.filter(Boolean).join('\n');
}

/** `isErasing` says that the last answer asked whether to erase something. */
export async function askForReply(
  ctx: Context,
  archive: Archive,
  pending: PendingReply,
  { danger, isErasing }: { danger?: Danger; isErasing: boolean },
) {
  const { speaker, messages } = pending;
  const { prompts, speech } = ctx.persona.locale;
  const prompt = prompts.reply;
  const to = audienceOf(speaker);

  const latest = messages.slice(-MAX_SHOWN);
  const shown = latest.map((message) => fullText(message, ctx.persona.locale));
  const heard = latest.map(({ text }) => text).join('\n');
  const form = ctx.intentions.form(speaker, heard);
  const gathered = await gatherForReply(ctx, archive, to, messages, shown.join('\n'));
  const { known, earlier, others, material, maxBytes, weights } = gathered;

  // An edit may only mend a typing mistake, and a sticker may only say "ok".
  const mayNeedNoAnswer = ({ text, was, forwarded, attachments = [] }: Heard) =>
    was !== undefined ||
    (!forwarded &&
      attachments.every(({ kind }) => WORDLESS_KINDS.includes(kind)) &&
      (!text || matchesAny(speech.patterns.acknowledgement, text)));
  const isBare = !danger && latest.every(mayNeedNoAnswer);
  const keepsFacts = !isGroup(speaker);

  const schema = s.object({
    reply: s.string({ description: isBare ? prompt.replyOrRest : prompt.reply }),
    intends: form.schema,
    learned: s.string({ maxLength: 160, description: prompt.learned }),
    corrected: s.boolean({ description: prompt.corrected }),
    ...(keepsFacts &&
      known.history.length > 0 && { forget: s.string({ description: prompt.forget }) }),
    ...(isErasing && { erase: s.boolean({ description: prompt.erase }) }),
    // The field is named for the opposite of what code has found, so its neutral value changes nothing.
    ...(danger === 'shown'
      ? { falseAlarm: s.boolean({ description: prompt.falseAlarm }) }
      : { danger: s.boolean({ description: prompt.danger }) }),
  });

  type Answer = Pick<s.Infer<typeof schema>, 'reply' | 'intends' | 'learned' | 'corrected'> &
    Partial<{ forget: string; erase: boolean; danger: boolean; falseAlarm: boolean }>;
  const isInDanger = (given: Answer) => (danger === 'shown' ? !given.falseAlarm : !!given.danger);
  const words = withoutUrls(shown.join('\n'));
  const mayRest =
    !danger &&
    Buffer.byteLength(words) <= MAX_RESTING_BYTES &&
    !matchesAny(speech.patterns.question, words);

  /** An empty reply is a choice. A control word or a "..." is one only after a bare "ok". */
  const isResting = ({ reply }: Answer) => (isBare ? !saysSomething(reply) : mayRest && !reply);

  const settingForOthers = isGroup(speaker) ? prompt.group : prompt.guest;
  const setting = speaker === OWNER ? prompt.owner : settingForOthers;
  const beforeEdit = latest.flatMap(({ was }) => was ?? []);

  const text = [
    `${setting} ${prompt.text}`,
    notesOnForm(ctx, latest),
    delayNote(ctx, messages.at(-1) as Heard),
    gathered.searchNote,
    form.text,
    danger ? prompt.care[danger] : slipsNote(ctx, pending),
  ];

  const spoken = await ctx.voice.speak({
    name: 'reply',
    schema: schema as s.Schema<Answer>,
    uncut: ['reply'],
    maySayNothing: isBare,
    mayOmit: [...form.mayOmit, 'learned', 'corrected', 'forget', 'erase', 'danger', 'falseAlarm'],
    text: text.filter(Boolean).join('\n'),
    material: {
      ...material,
      intentions: asRanked('intentions', form.lines),
      earlier,
      ...(beforeEdit.length > 0 && { 'before-edit': beforeEdit }),
      message: shown,
    },
    closingTag: 'message',
    subject: 'message',
    // A person in danger gets the best answer that the ceiling allows.
    ...(danger && { fatigue: { level: 0 } }),
    maxBytes,
    weights,
    weightsWhenShort: WEIGHTS_WHEN_SHORT,
    maxTokens: MAX_ANSWER_TOKENS,
    mayBeRefused: speaker !== OWNER || danger !== undefined,

    to,
    // A picture with no caption is still a message that expects an answer.
    heard: heard.trim() ? heard : shown.join('\n'),
    before: saidBefore(known),
    instructions: theirWords(known).slice(-MAX_INSTRUCTING).join('\n'),
    recent: [...known.history.map((line) => line.text), shown.join('\n')],
    spoken: ({ reply }) => reply,
    holdsBack: (given) => isResting(given) && !isInDanger(given),
    isExempt: isInDanger,
  });

  return { ...spoken, heard, known, form, others, isInDanger: isInDanger(spoken.answer) };
}
