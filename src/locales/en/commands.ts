// What the commands print, in English.
import { count } from './grammar.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const sitesInWords = (sites: number) => `${NUMBERS[sites] ?? sites} sites`;

export const commands = {
  /** The words that `hh day` takes for a day, each with how many days ago that is. */
  daysAgo: { today: 0, yesterday: 1 } as Record<string, number>,

  self: {
    changes: 'Its changes to this. "hh self undo [ID]" takes one back.',
    noChanges: 'It has not changed its picture of itself yet.',
    undone: 'undone',
    wasUndone: 'This change was undone:',
  },

  status: {
    unborn: (name: string) => `${name} has not lived yet.`,
    awake: (name: string, since: string) => `${name} is awake, since ${since}.`,
    asleep: (name: string, until: string) => `${name} is asleep, until about ${until}.`,
    running: (pid: number) => `Running as process ${pid}.`,
    stalled: (name: string, pid: number) => `${name} is stalled: process ${pid} does not respond.`,
    living: (name: string, isAsleep: boolean) =>
      `${name} is living${isAsleep ? ', and asleep just now' : ''}. Ctrl-C stops it.`,
    stopped: (name: string, at: string) => `${name} is not running. As it was at ${at}:`,
    simulated: (at: string) => `A simulated life, at ${at}.`,
    thought: 'thought',
    energy: 'energy',
    debt: (hours: number) => `${hours} h of sleep owed`,
    mood: 'mood',
    moodAt: (valence: string, arousal: string) => `valence ${valence}, arousal ${arousal}`,
    feelings: {
      low: 'low',
      uneasy: 'uneasy',
      tense: 'on edge',
      quiet: 'quiet',
      steady: 'steady',
      restless: 'restless',
      calm: 'at ease',
      content: 'content',
      bright: 'lit up',
    },
    doing: 'doing',
    spentUntil: (time: string) =>
      `What is left of today's allowance does not cover an answer. It answers again tomorrow at about ${time}, or once you raise engine.maxUsdPerDay or engine.maxCallsPerDay.`,
    money: 'today',
    spend: (usd: string, ceiling: string, calls: number) =>
      `${usd} of ${ceiling}, ${count(calls, 'call')}`,
    unread: 'unread',
    keptForLater: (name: string) => `Kept. ${name} is not running, and will answer after "hh run".`,
    delivered: (name: string) => `Sent. ${name}'s answer will be in "hh chat".`,
    keptForMorning: (name: string, until: string) =>
      `Kept. ${name} is asleep, and will answer in the morning, at about ${until}.`,
    /** Only for `persona.words`, as the first release had it. */
    keptForTomorrow: (name: string) => `Kept. ${name} has no more to spend on this until tomorrow.`,
    keptUntil: (name: string, time: string) =>
      `Kept. ${name} has no more to spend on this until tomorrow, and will answer at about ${time}.`,
    keptInTrouble: (problem: string) => `Kept. It cannot answer just now: ${problem}`,
    thinking: (name: string) => `${name} is thinking…`,
    serving: (name: string, link: string) => `Look in on ${name} at ${link}`,
    howToClose: 'Ctrl-C closes it.',
    chatting: (name: string) =>
      `Type to ${name}. /again asks for another answer, and /edit changes your last message. Ctrl-C leaves.`,
    takenBack: 'The earlier version of this message is erased, with any answer.',
    nothingToEdit: 'You have not written anything yet.',
    nothingAgain: 'Your last message has no answer to take back.',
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

  pair: {
    send: {
      owner: (minutes: number) =>
        `Send this code to the bot in a private chat, within ${minutes} minutes. It works once.`,
      guest: (minutes: number) =>
        `Your guest sends this code to the bot in a private chat, within ${minutes} minutes. It works once.`,
    },
    notRunning: 'Start "hh run" first, so that the bot is listening.',
    nobody: 'Nobody is paired. "hh pair" makes a code.',
    roles: { owner: 'you', guest: 'guest', group: 'group' } as Record<string, string>,
    removed: (who: string) =>
      `Unpaired ${who}. What was said stays: "hh forget --guest" erases it.`,
  },

  about: {
    heading: (name: string, exchanges: number, since: string) =>
      `About ${name}, after ${exchanges} ${exchanges === 1 ? 'exchange' : 'exchanges'} since ${since}:`,
    none: (command: string) => `It has noted no facts yet. To add one: ${command}`,
    past: 'No longer so:',
    saidOn: (day: string, quote: string, id: string) =>
      `said on ${day}, in message ${id}: "${quote}"`,
    notedOn: (day: string) => `noted on ${day}`,
    pastSince: (day: string) => `past since ${day}`,
    foundBy: (words: string) => `also found by: ${words}`,
    guests: (names: string) => `Guests, for "hh about NAME": ${names}`,
    removed: (text: string, message?: string) =>
      `Removed: ${text}${message ? `\nThe message that told it stays. To erase that too: hh forget ${message}` : ''}`,
  },

  intentions: {
    none: 'It has promised nothing. Ask it to read a link, look something up or remind you.',
    soon: 'soon',
    kinds: { look_up: 'look up', ask_after: 'ask after' } as Record<string, string>,
    statuses: { kept: 'kept', dropped: 'dropped' },
    periods: {
      daily: 'every day',
      weekdays: 'every weekday',
      weekly: 'every week',
      monthly: 'every month',
      yearly: 'every year',
    },
    forGuest: (name: string) => `for ${name}`,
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
    purpose: 'for',
    search: 'search',
    page: 'page',
    lead: 'lead',
    leadFrom: (offeredBy?: string, via?: string) =>
      via ? `a link in "${via}"` : `kept at triage${offeredBy ? `, from "${offeredBy}"` : ''}`,
    interest: 'interest',
    site: 'site',
    siteAt: (trust: string, worth: string, reads: number) =>
      reads > 0
        ? `trusted ${trust}; worth reading ${worth} of the time, after ${reads} read`
        : 'new to it',
    pick: 'pick',
    pickAt: (chance: string, among: number) =>
      among > 1 ? `drawn from ${among} leads, at ${chance}` : 'the only lead that waited',
    basedOn: 'Based on',
    sentAs: {
      answer: 'It answers this:',
      notice: 'It is a notice in fixed words. No model wrote it.',
      intention: 'It keeps an intention.',
      first: 'It wrote first.',
    },
    asked: 'asked',
    due: 'due',
    sent: 'sent',
    tries: (tries: number) => (tries === 1 ? 'once' : `${tries} times`),
    intentionStatuses: { open: 'open', kept: 'kept', dropped: 'dropped' },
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
    oneVoice: {
      text: (sites: number) => `${sitesInWords(sites)}, one text. They count once:`,
      origin: (sites: number) => `${sitesInWords(sites)}, one origin. They count once:`,
      record: (sites: number) =>
        `${sitesInWords(sites)} that keep copying or sharing errors. They count once:`,
    },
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
