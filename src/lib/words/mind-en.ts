// The words with which its mind is shown, and its reasons given, in English.

export const mind = {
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
};

export const why = {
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
};
