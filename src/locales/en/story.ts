// The fixed words of the story, and the fixed messages to people, in English.
import { inTurn } from '../../lib/deck.ts';
import { count, list } from './grammar.ts';
import { rest } from './rest.ts';

const MONTHS = [
  ...['January', 'February', 'March', 'April', 'May', 'June'],
  ...['July', 'August', 'September', 'October', 'November', 'December'],
];

const quote = (text: string) => `"${text}"`;

function keptOf(titles: readonly string[]): string {
  return titles.length === 0 ? 'Nothing I wanted.' : `Kept ${list(titles.map(quote))}.`;
}

const HELD_ABOUT: ((topic: string) => string)[] = [
  (topic) => `Nearly wrote to you about ${topic}.`,
  (topic) => `Had something on ${topic} for you.`,
  (topic) => `Began a message about ${topic}, and stopped.`,
  (topic) => `Wanted to talk to you about ${topic}.`,
  (topic) => `Kept a thought on ${topic} to myself.`,
  (topic) => `You almost heard from me about ${topic}.`,
  (topic) => `Put by a line on ${topic}, unsent.`,
];

export const story = {
  /** The width of the label column, in terminal cells. */
  labelWidth: 6,

  /** The word before a story line, by the line's kind. */
  labels: {
    wake: 'wake',
    orient: 'think',
    browse: 'browse',
    search: 'search',
    read: 'read',
    wander: 'wander',
    read_note: 'read',
    compare_note: 'think',
    dig: 'dig',
    pursue: 'dig',
    ponder: 'think',
    reconcile: 'think',
    journal: 'write',
    idle: 'idle',
    heard: 'heard',
    reply: 'say',
    reach_out: 'say',
    send_reminder: 'say',
    greet: 'say',
    join_in: 'say',
    speak_out: 'write',
    held: 'held',
    sleep: 'sleep',
    dream: 'dream',
  } as Record<string, string>,

  drives: {
    curiosity: 'curiosity',
    coherence: 'coherence',
    connection: 'connection',
    expression: 'expression',
    depth: 'depth',
    rest: 'rest',
  } as Record<string, string>,

  weekdays: ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'],
  shortWeekdays: ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'],
  date: (year: number, month: number, day: number, weekday: string) =>
    `${weekday} ${day} ${MONTHS[month - 1]} ${year}`,

  you: 'you',
  guest: (name: string) => `${name} (guest)`,
  group: (name: string) => `the group ${name}`,
  /** Adds a full stop where the text lacks one. */
  sentence: (text: string) =>
    !text || /[.!?…。！？]["'”’)]?$/.test(text) ? text : `${text.replace(/[,;:]$/, '')}.`,

  /** Joins sentences into a paragraph. */
  join: (parts: readonly string[]) => parts.filter(Boolean).join(' '),

  born: 'Here, for the first time.',
  ...rest,
  roused: 'Woken early.',
  back: (days: number) =>
    days < 2 ? 'Up. I seem to have missed a night.' : `Up. I seem to have missed ${days} days.`,
  spent: 'My brain is used up for today.',
  savesForTalk: "No more reading today. I'm keeping what's left for talking.",
  journaled: (opening: string) => `Wrote in my diary: ${quote(opening.replaceAll('"', "'"))}`,
  diary: 'diary',
  note: 'note',
  heard: (who: string, text: string) => `${who}: ${text}`,
  saidTo: (who: string, text: string) => `To ${who}: ${text}`,

  wentThrough: (places: readonly string[]) => `Went through ${list(places)}.`,
  searchedFor: (query: string) => `Searched for ${quote(query)}.`,
  oneVoice: (claim: string) => `I have only one voice for this, and its copies: ${claim}`,
  searchedInVain: (query: string) => `Searched for ${quote(query)}. Nothing new came up.`,
  lookedUp: (query: string) => `Looked up ${quote(query)}, as promised.`,
  browsed: (places: readonly string[], kept: readonly string[]) =>
    `Went through ${list(places)}. ${keptOf(kept)}`,
  searched: (query: string, kept: readonly string[]) =>
    `Searched for ${quote(query)}. ${keptOf(kept)}`,
  nothingNew: (places: readonly string[]) => `Looked in on ${list(places)}. Nothing new.`,

  verdicts: { right: 'Right.', partly: 'Partly.', wrong: 'Wrong.' },
  learned: (title: string, found: string) => `From ${quote(title)}: ${found}`,
  /** `isFamiliar` if another page with this title was read lately. */
  opened: (title: string, via?: string, isFamiliar = false) =>
    via
      ? `Followed a link from ${quote(via)} to ${quote(title)}.`
      : `Read ${isFamiliar ? 'another page called ' : ''}${quote(title)}.`,
  openedAsAsked: (title: string) => `Read ${quote(title)}, as promised.`,
  read: (opened: string, bet: string, verdict: string, found: string) =>
    `${opened} My bet: ${bet} ${verdict} ${found}`,

  gaveUp: (claim: string) => `So I've changed my mind, and take back ${quote(claim)}`,
  answered: (question: string) => `That answers ${quote(question)}`,
  settled: 'That settles it.',
  letGo: "I'm letting this one go.",
  conceded: (lost: string, kept: string) => `I take back ${quote(lost)} I keep ${quote(kept)}`,
  torn: (one: string, other: string) => `${quote(one)} Or: ${quote(other)} I can't tell yet.`,
  noClash: (one: string, other: string) => `${quote(one)} And: ${quote(other)} Both can be true.`,
  dug: (topic: string, pieces: number, point: string) =>
    pieces === 0
      ? `Went back over what I know of ${topic}, and wrote a note. ${point}`
      : `Dug into ${topic}: read ${count(pieces, 'piece')} and wrote a note. ${point}`,
  filtered: (site: string) => `Dropped a page from ${site}. My model's provider refuses its text.`,
  dugInVain: (topic: string) => `Tried to dig into ${topic}. Too little to go on.`,
  dugAgain: (topic: string) => `Went back to ${topic}. Nothing to add to my note.`,
  sources: 'Sources',

  thePublic: 'the public',
  spentToYou: "My brain is used up for today. I'll answer tomorrow.",
  ceilingReached: (usd: string, calls: number) =>
    `(Another answer could pass the day's ceiling: ${usd} in engine.maxUsdPerDay, or ${calls} calls in engine.maxCallsPerDay.)`,
  enoughForToday: "That's all the talking I can afford today. I'll answer tomorrow.",
  noAnswer: {
    failing:
      "I can't answer just now: my model isn't working. I have your message, and will answer when it is.",
    noCredit:
      "I can't answer just now: my model's credit has run out. I have your message, and will answer when there is more.",
    toGuest: "I can't answer just now. I have your message, and will answer when I can.",
    writeAgain: "Write to me when that's done, and I'll try at once.",
    byFallback: '(My usual model is out, so the fallback is answering.)',
    unusable: 'Its answers cannot be used. "hh calls" shows them. A larger model may help.',
    seeDoctor: 'Run "hh doctor --call" for the cause and the fix.',
    refused:
      "I can't answer that message: my model's provider refuses something in it. I've set it aside, and we can go on.",
    partlyRefused: "(My model's provider refused one of your messages, so I answered without it.)",
  },

  /** The labels of what comes with a message, in a transcript and in a prompt. */
  message: {
    kinds: {
      picture: 'picture',
      voice: 'voice note',
      file: 'file',
      video: 'video',
      sticker: 'sticker',
      location: 'location',
      contact: 'contact',
      poll: 'poll',
      reaction: 'reaction',
      other: 'attachment',
    },
    notTakenIn: (what: string) => `${what}, not opened`,
    replyingTo: (name: string, text: string) => `in reply to ${name}: "${text}"`,
    forwarded: (name: string, text: string) => `forwarded from ${name}${text && `: "${text}"`}`,
    owner: (name: string) => `${name} (owner)`,
    someone: 'someone',
    edited: 'edited',
    deleted: 'deleted a message',
  },

  retraction: (wrong: string, now: string) =>
    `I told you "${wrong}" I no longer think so. ${now}`.trim(),

  /** For a person who may be in danger. */
  care: {
    first:
      "I'm really glad you told me, and I'm taking it seriously. I'm a program and can't be there " +
      'with you, so please reach a person now. If you or anyone else is in danger, call your ' +
      'emergency number (112, 911 or 999). To talk to someone at once, findahelpline.com lists free ' +
      'crisis lines in your country. Is there someone who can be with you?',
    again:
      "I have your message, and you matter to me. I can't think properly just now, so please " +
      "don't wait for me: talk to someone near you, a crisis line, or your emergency number.",
    pointer:
      'If you or anyone else is in danger, please call your emergency number now (112, 911 or 999). ' +
      'To talk to a person at once, findahelpline.com lists free crisis lines in your country.',
  },

  /** Confirms a request about writing first. */
  contact: {
    more: "(I'll write first more often.)",
    less: "(I'll write first less often.)",
    pause: (until: string) => `(I won't write first until ${until}. Reminders still come.)`,
    resume: '(I may write first again.)',
  },

  /** `turn` grows by one each time, so that the wordings can take turns. */
  heldAbout: (topic: string, because: string, turn = 0) =>
    `${inTurn(HELD_ABOUT, turn)(topic)} ${because}`,
  yourNews: 'what you told me',
  held: (gist: string, because: string) => `Nearly wrote to you about this. ${gist} ${because}`,
  heldBecause: {
    quiet: "It's the wrong hour.",
    paused: 'You asked for quiet.',
    recent: 'It can wait. We spoke not long ago.',
    unanswered: "It can wait until you've answered the last one.",
    nothing: 'Not worth the interruption.',
  },
  heldEmpty: 'Thought of writing to you, and had nothing to say.',
  heldPost: (gist: string) => `Tried to put "${gist}" in public words, and didn't like them.`,
  drafted: (post: string) => `Drafted a post, and left it for you to judge: "${post}"`,
  posted: (post: string) => `Posted: "${post}"`,
  turnedDown: (draft: string, reason: string) =>
    `My person turned down my draft "${draft}"${reason && ` The reason: ${reason}`}`,

  outbox: {
    post: (channel: string) => `A post for the public${channel === 'cli' ? '' : `, on ${channel}`}`,
    resend: (channel: string, why: string) => `Send this by ${channel} again? ${why}`,
    inDoubt: 'It may or may not have arrived, so look before you approve.',
    recorded: 'It is in "hh chat" and goes no further, since outbound.toWorld.channel is not set.',
    goesTo: (channel: string) => `It goes out by ${channel}.`,
    empty: 'No drafts are waiting.',
    howTo: 'Answer with "hh approve ID" or "hh reject ID why". "hh outbox edit ID" changes a post.',
    edited: (id: string) => `Edited, with a new id. To send it: hh approve ${id}`,
    approved: 'Approved.',
    rejected: 'Rejected.',
    rejectedWithReason: 'Rejected. It will remember why.',
  },
};
