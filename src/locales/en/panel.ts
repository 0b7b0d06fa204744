// The words of the web panel, by card, in English.
import { count } from './grammar.ts';

export const panel = {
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
    write: 'Say something',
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
    onWaking: 'Once awake, it may',
  },

  conversation: {
    title: 'Between you',
    empty: (name: string) => `Nothing has been said yet. ${name} would not mind a hello.`,
    placeholder: (name: string) => `Write to ${name}`,
    send: 'Send',
    readOnly: 'A simulated life can only be looked at.',
    waiting: 'Not answered yet.',
    waitingForMorning: 'It will see this in the morning.',
    waitingForRun: 'It will see this when it runs again.',
  },

  outbox: {
    title: 'Up to you',
    empty: 'Nothing is waiting. Whatever it wants to tell the world comes to you first.',
    approve: 'Approve',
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
    more: (more: number) => `${more} more`,
    against: 'Against it',
    notFound: 'It no longer has this belief.',
    forget: 'Forget this…',
    forgetWarning: 'This would go, for good. The story and the diary keep what they had.',
    confirm: 'Yes, forget it',
  },

  journal: {
    title: 'Diary',
    empty: 'Nothing in the diary yet. It writes when something has stayed with it.',
    notes: 'Notes',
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
