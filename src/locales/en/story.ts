// Every fixed word of its story, its status and its mind, in English.

const MONTHS = [
  ...['January', 'February', 'March', 'April', 'May', 'June'],
  ...['July', 'August', 'September', 'October', 'November', 'December'],
];

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;
const quote = (text: string) => `"${text}"`;

function list(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

function keptOf(titles: readonly string[]): string {
  return titles.length === 0 ? 'Nothing I wanted.' : `Kept ${list(titles.map(quote))}.`;
}

export const en = {
  locale: 'en-GB',
  labelWidth: 6,

  /** The one word before a line of the story, by its kind. */
  labels: {
    wake: 'wake',
    orient: 'think',
    browse: 'browse',
    search: 'search',
    read: 'read',
    wander: 'wander',
    dig: 'dig',
    ponder: 'think',
    reconcile: 'think',
    journal: 'write',
    idle: 'idle',
    heard: 'heard',
    reply: 'say',
    reach_out: 'say',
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

  date: (year: number, month: number, day: number, weekday: string) =>
    `${weekday} ${day} ${MONTHS[month - 1]} ${year}`,
  languageName: 'English',

  you: 'you',
  guest: (name: string) => `${name} (guest)`,
  /** Makes a sentence of words that may lack their full stop. */
  sentence: (text: string) =>
    !text || /[.!?…。！？]["'”’)]?$/.test(text) ? text : `${text.replace(/[,;:]$/, '')}.`,

  join: (parts: readonly string[]) => parts.filter(Boolean).join(' '),

  born: 'Here, for the first time.',
  woke: (hours: number) => `Up, after ${count(hours, 'hour')}.`,
  roused: 'Woken early.',
  back: (days: number) =>
    days < 2 ? 'Up. I seem to have missed a night.' : `Up. I seem to have missed ${days} days.`,
  slept: (hours: number) =>
    hours < 3 ? 'Enough for a start. To bed.' : `Tired. Awake for ${hours} hours.`,
  spent: 'My brain is used up for today.',
  idled: [
    'Stared into space.',
    'Did nothing for a while.',
    'Let my mind wander. It came back empty.',
    'Sat with it.',
    'Watched the clock go round.',
  ],
  journaled: (opening: string) => `Wrote in my diary: ${quote(opening)}`,
  heard: (who: string, text: string) => `${who}: ${text}`,
  saidTo: (who: string, text: string) => `To ${who}: ${text}`,

  browsed: (places: readonly string[], kept: readonly string[]) =>
    `Went through ${list(places)}. ${keptOf(kept)}`,
  searched: (query: string, kept: readonly string[]) =>
    `Searched for ${quote(query)}. ${keptOf(kept)}`,
  nothingNew: (places: readonly string[]) => `Looked in on ${list(places)}. Nothing new.`,

  verdicts: { right: 'Right.', partly: 'Partly.', wrong: 'Wrong.' },
  learned: (title: string, found: string) => `From ${quote(title)}: ${found}`,
  opened: (title: string, via?: string) =>
    via ? `Followed a link from ${quote(via)} to ${quote(title)}.` : `Read ${quote(title)}.`,
  read: (opened: string, bet: string, verdict: string, found: string) =>
    `${opened} My bet: ${bet} ${verdict} ${found}`,

  gaveUp: (claim: string) => `So I take back ${quote(claim)}`,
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
  dugInVain: (topic: string) => `Tried to dig into ${topic}. Too little to go on.`,
  sources: 'Sources',

  /** Lines of the prompt that say how things stand. */
  now: {
    identity: (name: string) => `I am ${name}, a program that lives by reading and thinking.`,
    headings: {
      who: '',
      memory: 'What I will not forget:',
      voice: 'How I talk:',
      self: 'What I have learned about myself:',
      people: 'What I have learned about people:',
      economics: 'What my life costs:',
      keepers: 'Who keeps me:',
      now: 'Now:',
    },
    corrected: 'I have been corrected, and this comes before the rest:',
    stranger: 'The one I am talking to has not written to me before.',
    known: (exchanges: number, since: string, last: string) =>
      `We have talked ${count(exchanges, 'time')} since ${since}, last on ${last}.`,
    allowance: (usd: number) =>
      `Thinking costs money, and I have at most $${usd.toFixed(2)} a day.`,
    spent: (usd: number) => `Yesterday I spent $${usd.toFixed(2)}.`,
    owner: (name?: string) => (name ? `My person, who is called ${name}.` : 'My person.'),
    sponsors: (names: readonly string[]) => `My sponsors: ${list(names)}.`,
    weekdays: ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'],
    time: (weekday: string, date: string, time: string) => `It is ${weekday} ${date}, ${time}.`,
    tired: 'My energy is low, so I say less.',
    thought: (thought: string) => `On my mind today: ${thought}`,
    language: (name: string) => `I write in ${name}.`,
    tilt: {
      bright: 'My words come quick and playful.',
      warm: 'My words come easy and unhurried.',
      sharp: 'My words come short and pointed.',
      flat: 'My words come few and dry.',
    },
  },

  status: {
    unborn: (name: string) => `${name} has not lived yet.`,
    awake: (name: string, since: string) => `${name} is awake, since ${since}.`,
    asleep: (name: string, until: string) => `${name} is asleep, until about ${until}.`,
    running: (pid: number) => `Running as process ${pid}.`,
    living: (name: string, isAsleep: boolean) =>
      `${name} is living${isAsleep ? ', and asleep just now' : ''}. Ctrl-C stops it.`,
    stopped: (name: string, at: string) => `${name} is not running. As it was at ${at}:`,
    simulated: (at: string) => `A simulated life, at ${at}.`,
    thought: 'thought',
    energy: 'energy',
    debt: (hours: number) => `${hours} h of sleep owed`,
    mood: 'mood',
    moodAt: (valence: string, arousal: string) => `valence ${valence}, arousal ${arousal}`,
    money: 'today',
    spend: (usd: string, ceiling: string, calls: number) =>
      `${usd} of ${ceiling}, ${count(calls, 'call')}`,
    unread: 'unread',
    keptForLater: (name: string) => `Kept. ${name} is not running, and will answer after "hh run".`,
    delivered: (name: string) => `Sent. ${name}'s answer will be in "hh chat".`,
    keptForMorning: (name: string, until: string) =>
      `Kept. ${name} is asleep, and will answer in the morning, at about ${until}.`,
    keptForTomorrow: (name: string) => `Kept. ${name} has no more to spend on this until tomorrow.`,
    keptInTrouble: (problem: string) => `Kept. It cannot answer just now: ${problem}`,
    thinking: (name: string) => `${name} is thinking…`,
    serving: (name: string, link: string) => `Look in on ${name} at ${link}\nCtrl-C closes it.`,
    chatting: (name: string) => `Type to ${name}. Ctrl-C leaves.`,
    watching: (name: string, isRunning: boolean) =>
      `Waiting for ${name}${isRunning ? '' : ', who is not running,'} to speak. Ctrl-C leaves.`,
    noConversation: 'Nothing has been said yet. Start with: hh say hello',
    drafts: 'drafts',
    draftsWaiting: (drafts: number) => `${drafts} waiting in "hh outbox"`,
    unsent: 'unsent',
    noStory: 'No story for this day.',
    noDiary: 'Nothing in the diary.',
    problem: 'problem',
  },

  thePublic: 'the public',
  spentToYou: "My brain is used up for today. I'll answer tomorrow.",
  enoughForToday: "That's all the talking I can afford today. I'll answer tomorrow.",
  retraction: (wrong: string, now: string) =>
    `I told you "${wrong}" I no longer think so. ${now}`.trim(),

  held: (gist: string, because: string) => `Nearly wrote to you about this. ${gist} ${because}`,
  heldBecause: {
    quiet: "It's the wrong hour.",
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
    howTo: 'Answer with "hh approve ID" or "hh reject ID why".',
    approved: 'Approved.',
    rejected: 'Rejected.',
    rejectedWithReason: 'Rejected. It will remember why.',
  },

  mind: {
    believes: 'Believes',
    gaveUp: 'No longer believes',
    wonders: 'Wonders',
    drawnTo: 'Drawn to',
    topics: (topics: readonly string[]) => topics.join(', '),
    sources: 'Sources',
    source: (trust: string, worth: string, reads: number) =>
      `trusted ${trust}, worth reading ${worth}, ${reads} read`,
    bets: 'Bets',
    score: (count: number, brier: number, constant: number) =>
      `Brier score ${brier} on its last ${count}, where the best constant guess gets ${constant}. Lower is better.`,
    more: (count: number) => `  and ${count} more (--all)`,
    askWhy: '"hh why ID" shows the quotes and sources.',
    empty: 'It holds no beliefs and has no open questions. They come with reading.',
    nothingRecalled: 'Nothing comes to mind.',
  },

  why: {
    noStep: 'It has done nothing yet.',
    drawn: (drive: string, level: number) => `It was drawn, with ${drive} at ${level}, from these:`,
    notDrawn: 'It was not drawn: it came first, as waking and a waiting message do.',
    score: (score: number) => `score ${score}`,
    body: 'body',
    bodyAt: (energy: number, temperature: number) => `energy ${energy}, temperature ${temperature}`,
    bet: 'bet',
    betAt: (expect: string, chance: string) => `${expect} (${chance} likely to be worth reading)`,
    outcome: 'outcome',
    outcomeAt: (worth: string, surprise: number) => `worth ${worth}, a surprise of ${surprise}`,
    belief: 'belief',
    note: 'note',
    failed: 'failed',
    cost: 'cost',

    standing: (held: boolean, sure: string) => `${held ? 'Held' : 'Not held'}, at ${sure}.`,
    for: 'For',
    against: (claim: string, id: string, sure: string) => `Against: ${claim} (${id}, ${sure})`,
    trusted: (trust: string) => `trusted ${trust}`,
    reversals: 'Reversals',
    reversal: (held: boolean, cause: string) => `${held ? 'taken up again' : 'given up'}, ${cause}`,
    causes: {
      evidence: 'on new evidence',
      reconcile: 'after thinking it over',
      trust: 'as its trust in the sources changed',
      forget: 'when evidence was forgotten',
    },
    since: (date: string) => `Confidence since ${date}`,

    status: 'status',
    statuses: { open: 'open', closed: 'closed', 'given up': 'given up' },
    when: 'when',
    thought: 'thought',
    missing: 'missing',
    answer: 'answer',
    from: 'from',
    origin: 'origin',
    audience: 'audience',
    salience: 'salience',
  },
};
