// The words of the web panel, by card, in English.
import { count } from './grammar.ts';

const either = (items: readonly string[]) => items.join(' or ');

export const panel = {
  navigation: 'Views',
  views: { now: 'Now', talk: 'Talk', you: 'You', mind: 'Mind', desk: 'Desk', setup: 'Setup' },
  more: (more: number) => `${more} more`,

  signIn: {
    title: 'This panel is private',
    noToken:
      'Open the link that "hh serve" printed, or paste it here. This device will stay signed in.',
    wrongToken:
      'The token has changed, or this one is not right. Open the link that "hh serve" printed last, or paste it here.',
    foreign:
      'The panel does not answer at this address, or to another site. To use this address, start it with "--origin" and the address.',
    field: 'The link or the token',
    enter: 'Enter',
    where: 'The token is also in the file state/panel.token, on the machine where it lives.',
  },

  forms: {
    busy: 'One moment…',
    sent: {
      approve: 'Approved.',
      reject: 'Rejected.',
      'edit-draft': 'Your edit is kept.',
    } as Record<string, string>,
    pending: 'Pending: it will do this as soon as its present step ends.',
    forget: 'Forget this…',
  },

  forget: {
    warning: 'All this would go, for good:',
    kinds: { episode: 'memory', 'note on a person': 'fact' } as Record<string, string>,
    passages: 'So would these passages:',
    untouched: (path: string) => `${path} has it too, and stays as it is. `,
    limits:
      "This cannot reach backups, what the model's provider has kept, or a chat app's own history.",
    confirm: 'Yes, forget it',
    done: 'Forgotten.',
  },

  presence: {
    awake: (since: string) => `has been up since ${since}`,
    asleep: (until: string) => `is asleep, until about ${until}`,
    lastSeen: (when: string) => `was last here on ${when}`,
    unborn: 'has not woken yet',
    unbornThought: 'Nothing read, nothing believed, nothing regretted. It is all still ahead.',
    dreamt: (dream: string) => `Dreamt: ${dream}`,
    noThought: 'Still looking round.',
    running: 'Running',
    stalled: 'Stalled',
    stopped: 'Not running. To wake it:',
    simulated: 'A simulated life',
    disconnected: 'Out of touch. Is "hh serve" still running?',
    feels: (feeling: string) => `Seems ${feeling}.`,
    doing: (acts: readonly string[]) => `Just now it has set out to ${acts.join(' and ')}.`,
    next: (acts: readonly string[]) => `Next it may ${either(acts)}.`,
    write: 'Say something',
    wrote: (when: string) => `It wrote to you, ${when}`,
    unsent: (messages: number) => `${count(messages, 'message')} not sent yet.`,
    unread: (messages: number) => `${count(messages, 'message')} not answered yet.`,
    toSettings: 'Open the settings',
    drafts: (drafts: number) => `${count(drafts, 'draft')} for you to read`,
  },

  day: {
    title: 'The day',
    earlier: 'The day before',
    later: 'The day after',
    latest: 'Back to now',
    pick: 'Choose a day',
    parts: { morning: 'Morning', afternoon: 'Afternoon', evening: 'Evening', night: 'Night' },
    lineCount: (lines: number) => count(lines, 'moment'),
    hint: 'Open a line to see why.',
    empty: 'Nothing was written on this day.',
    unborn: 'The first page is still blank. Its days will go something like this.',
    sampleDay: {
      wake: 'It will get up when it has slept enough.',
      orient: 'It will settle on something that it would like to know.',
      browse: 'It will look through what is new, and keep a thing or two.',
      read: 'It will bet on what a page says, read it, and often be wrong.',
      idle: 'For long stretches it will do nothing at all.',
      held: 'It will think of writing to you, and mostly let you be.',
      reach_out: 'Now and then it will have something to tell you.',
      journal: 'What stays with it will go in its diary.',
      sleep: 'It will get tired.',
      dream: 'It will go over the day, keep what mattered, and let the rest fade.',
    },
  },

  step: {
    drawn: (drive: string, level: string) =>
      `With ${drive} at ${level}, it might have done any of these:`,
    notDrawn: 'This was not left to chance. Waking, sleep and a waiting message come first.',
    bet: 'The bet',
    chance: (chance: string) => `${chance} likely to be worth reading`,
    outcome: 'How it went',
    worth: (worth: string) => `It rated the page ${worth}`,
    surprises: { better: 'more than it hoped', worse: 'a letdown', none: 'much as it expected' },
    energyAndCost: (energy: string, cost: string) => `Energy ${energy} · cost ${cost}`,
    notFound: 'The reasons for this are no longer on record.',
  },

  acts: {
    orient: 'settle on a thought',
    browse: 'browse',
    search: 'look something up',
    read: 'read',
    wander: 'follow a link',
    read_note: 'read a note of yours',
    compare_note: 'compare a page with a note',
    dig: 'dig in',
    ponder: 'mull a question',
    reconcile: 'weigh two beliefs',
    journal: 'write its diary',
    speak_out: 'draft a post',
    reach_out: 'write to someone',
    reply: 'answer',
    idle: 'do nothing',
    dream: 'dream',
    reflect: 'reflect',
    pursue: 'pursue a subject',
    keep_promise: 'keep a promise',
    give_up: 'give up on a promise',
    send_reminder: 'remind you',
    send_letter: 'write its letter',
    note_facts: 'note what you said',
    check_for_danger: 'read your message',
    urgent_reply: 'answer',
    join_in: 'join in a group',
    portray: 'think about someone',
    learn: 'learn a lesson',
  } as Record<string, string>,

  clock: {
    title: 'Body clock',
    energy: (level: string) => `energy ${level}`,
    asleep: 'asleep',
    bedtime: (time: string) => `Likely in bed by ${time}.`,
    wakeTime: (time: string) => `Likely up at ${time}.`,
    usualHours: (wake: string, sleep: string) =>
      `Means to rise at ${wake} and turn in at ${sleep}.`,
    debt: (hours: number) => `Short of ${count(hours, 'hour')} of sleep.`,
    nights: (nights: number) => (nights === 1 ? 'Last night' : `The last ${nights} nights`),
  },

  mood: {
    title: 'Mood',
    corners: { sharp: 'on edge', bright: 'lit up', flat: 'low', warm: 'at ease' },
    legend: 'The trail is today. The ring is where it settles.',
  },

  drives: {
    title: 'Wants',
    next: 'Next, it may',
  },

  conversation: {
    title: 'Between you',
    empty: (name: string) => `Nothing has been said yet. ${name} would not mind a hello.`,
    placeholder: (name: string) => `Write to ${name}`,
    send: 'Send',
    readOnly: 'A simulated life can only be looked at.',
    earlier: 'Earlier messages',
    typing: (name: string) => `${name} is typing`,
    attach: 'Attach a file',
    tooLarge: (megabytes: number) => `The files of one message may have ${megabytes} MB.`,
    again: 'Answer again',
    edit: 'Edit my message',
  },

  intentions: {
    title: 'Has promised',
    kinds: {
      read: 'to read',
      look_up: 'to look up',
      remind: 'to remind',
      ask_after: 'to ask how it went',
      follow: 'to follow',
      unfollow: 'to stop following',
    } as Record<string, string>,
    drop: 'Drop',
    move: 'Move…',
    when: 'The new time',
    save: 'Save',
    dropped: 'Dropped.',
    moved: 'Moved.',
  },

  about: {
    title: 'Knows about you',
    empty: 'Nothing yet. It notes what you tell it about yourself.',
    field: 'Something it should know',
    add: 'Add',
    youSaid: (quote: string) => `you said "${quote}"`,
    past: 'no longer so',
    correct: 'Correct…',
    correction: 'What is right',
    save: 'Save',
    corrected: 'Corrected.',
  },

  letter: {
    title: 'The week',
    empty: 'It has read nothing this week, so there is no letter.',
    plain: 'This is the plain letter, put together by code.',
    write: 'Have it write its own',
  },

  notes: {
    title: 'Notes',
    empty: 'No notes yet. It writes one after reading several pieces on a topic.',
  },

  pursuits: {
    title: 'Keeps at',
    empty: 'Nothing just now. A topic that it follows, or a stubborn question, becomes a pursuit.',
    next: (question: string) => `Next: ${question}`,
  },

  following: {
    title: 'Follows',
    empty: 'Nothing yet. For a folder of notes or an OPML file, use "hh follow".',
    field: 'A site, a feed or a topic',
    follow: 'Follow',
    unfollow: 'Unfollow',
    unfollowed: 'No longer followed.',
  },

  settings: {
    title: 'Settings',
    sections: {
      engine: 'The model and its ceilings',
      web: 'Reading the web',
      outbound: 'Channels and quiet hours',
      growth: 'Growth',
      plugins: 'Plugins',
      disable: 'What is switched off',
    } as Record<string, string>,
    changed: (settings: number) => `${settings} changed`,
    usually: (value: string) => `default: ${value}`,
    needsRestart: 'needs a restart',
    save: 'Save',
    hint: 'A value is checked before it is saved in config.json. Save an empty field to get the default back.',
  },

  calls: {
    title: 'Model calls',
    empty: 'No call is on record.',
    notFound: 'This call is no longer on record.',
    parts: {
      system: 'System',
      text: 'User',
      schema: 'Schema',
      answer: 'Answer',
      failure: 'Failed',
    },
  },

  outbox: {
    title: 'Up to you',
    empty: 'Nothing is waiting. Whatever it wants to tell the world comes to you first.',
    approve: 'Approve',
    edit: 'Edit…',
    text: 'The text of the draft',
    save: 'Save',
    edited: 'Saved. It still needs your approval.',
    reject: 'Reject',
    reason: 'Why not? It will remember.',
    verdicts: { approved: 'Approved', rejected: 'Rejected', withdrawn: 'Withdrawn' },
  },

  questions: {
    title: 'Wonders',
    empty: 'No open questions just now. They come with reading.',
    since: (day: string) => `since ${day}`,
    ponders: (tries: number) => `gone over ${tries === 1 ? 'once' : `${tries} times`}`,
    missing: (what: string) => `Still missing: ${what}`,
    closed: (day: string) => `settled on ${day}`,
    more: (more: number) => `and ${more} more`,
  },

  beliefs: {
    title: 'Believes',
    tabs: { lately: 'Lately', surest: 'Surest', reversed: 'Changed its mind' },
    search: 'Search its beliefs',
    empty: 'It believes nothing yet. A belief needs a page that says so, in words it can quote.',
    noMatch: 'Nothing of the kind.',
    sources: (sources: number) => count(sources, 'source'),
    notHeld: 'not held',
    nearMisses: 'No belief has those words. These come nearest:',
    against: 'Against it',
    notFound: 'It no longer has this belief.',
  },

  journal: {
    title: 'Diary',
    empty: 'Nothing in the diary yet. It writes when something has stayed with it.',
    pick: 'Choose a day of the diary',
    earlier: 'The entry before',
    later: 'The entry after',
    latest: 'The latest',
    nothingOn: (day: string) => `It wrote nothing on ${day}. This is the nearest entry.`,
    dreams: 'Dreams',
  },

  interests: {
    title: 'Drawn to',
    empty: 'Nothing in particular, so far.',
    legend: 'The larger, the fonder. A hollow one has been overdone for now.',
  },

  sources: {
    title: 'Trusts',
    empty: 'Every site is still a stranger.',
    record: (reads: number, worth: string) => `${reads} read, ${worth} worth it`,
  },

  bets: {
    title: 'Hunches',
    empty: 'Before each page it bets on whether the page is worth reading. Too few bets to judge.',
    chanceAxis: 'how sure it was',
    wonAxis: 'how often it paid off',
    score: (bets: number, brier: number, constant: number) =>
      `The nearer the line, the better it knows itself. Brier ${brier} over ${bets} bets; ` +
      `the best fixed guess gets ${constant}.`,
  },

  money: {
    title: 'Its keep',
    ofCeiling: (ceiling: string) => `of ${ceiling} today`,
    calls: (calls: number, ceiling: number) => `${calls} of ${ceiling} calls to the model`,
    byDay: (days: number) => `The last ${days} days`,
    byAct: 'What it went on',
    other: 'other',
    empty: 'It has cost nothing lately.',
  },
};
