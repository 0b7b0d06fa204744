// How the simulated model recognises a request in English, agrees to it, and reports on it.
import type { IntentionPhrases } from '../talk-types.ts';

const on = (weekday?: string) => (weekday ? `on ${weekday}` : 'today');

export const intentions: IntentionPhrases = {
  patterns: {
    lookUp: /\b(?:look (?:this |something )?up|find out)(?: for me)?[?:]? (.+)/i,
    remind: /\bremind me +to (.+?)[ ?.]*$/i,
    move: /\binstead\b/i,
    drop: /\b(?:no need to remind|cancel|drop the reminder)\b/i,
    minutes: /\bin (\d+) minutes?/i,
    hours: /\bin (\d+) hours?/i,
  },

  agrees: {
    read: ["I'll read it now.", 'Opening it now.', "Give me a few minutes. I'll have a look."],
    look_up: [
      "I'll look it up.",
      "Now I want to know too. I'll find out.",
      'Let me search.',
      'Give me a minute with it.',
    ],
    ask_after: ['Good luck with it.', "I'll want to hear how that goes.", 'Fingers crossed.'],
    move: ['Moved.', 'That works too.'],
    drop: ['Dropped.', "All right, I won't."],
  },
  promises: [
    (task) => `I'll remind you to ${task}. That's a promise.`,
    (task) => `Leave it with me. I promise you won't forget to ${task}.`,
    (task) => `Promised. When it's time to ${task}, you'll hear from me.`,
  ],
  asksWhen: 'When?',
  noSuchReminder: 'Which one do you mean?',

  reminders: [
    (task) => `Time to ${task}. I promised I'd say.`,
    (task) => `You wanted to ${task}. This is the nudge that I promised.`,
    (task) => `As promised: ${task}.`,
  ],

  haveRead: [
    (subject) => `I've read your link on ${subject}.`,
    (subject) => `That page on ${subject} comes down to one thing.`,
    (subject) => `Back from your piece on ${subject}.`,
  ],
  onePage: ['I found one page on it.', 'One source only, so hold it loosely.'],
  pagesAgree: ['Looked it up, and two pages agree.', 'I have your answer, from two pages.'],
  pagesDisagree: (one, other) =>
    `Looked it up, and the pages disagree. One says "${one}" The other says "${other}"`,
  unsettled: (question) => `You asked "${question}" Nothing that I could find answers it.`,

  comingUp: (about, weekday) => `You have ${about} ${on(weekday)}, and I mean to ask.`,
  owesReminder: (task, weekday) => `I owe you a nudge ${on(weekday)}, to ${task}.`,
};
