// Times the panel's first view of a simulated year against that of a week.
import { rmSync } from 'node:fs';
import { createHome } from '../support/home.js';
import { startPanel } from '../support/panel.js';
import { printTable } from './measure.js';

/** Both end on the same evening, so that each has a day of the same length to tell. */
const END = Date.parse('2028-01-03T18:00:00Z');
const LIVES = { week: 7, year: 365 };
const STARTS = 7;
const LATER_VIEWS = 5;
const IMPORTED = ['/refresh.js', '/morph.js', '/place.js', '/forms.js', '/compose.js'];

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function live(days) {
  const home = createHome({ disable: [] });
  const start = new Date(END - days * 86_400_000).toISOString();
  const { code, stderr } = await home.hh(
    'dry',
    '--days',
    `${days}`,
    '--seed',
    '1',
    '--start',
    start,
  );
  if (code !== 0) throw new Error(stderr);
  return home;
}

/** All that a browser with an empty cache asks for, with the cards again once it is listening. */
async function view({ send }) {
  const started = performance.now();
  const page = await send('/');
  const pageMs = performance.now() - started;
  if (page.status !== 200 || page.text.includes('class="error"')) throw new Error(page.text);

  const linked = [...page.text.matchAll(/<(?:link|script)[^>]*(?:href|src)="([^"]*)"/g)];
  const paths = [...linked.map(([, path]) => path), ...IMPORTED, '/cards?view=now'];
  const answers = [page, ...(await Promise.all(paths.map((path) => send(path))))];
  const sizeOf = ({ headers, text }) => Buffer.byteLength(JSON.stringify(headers) + text);

  const bytes = answers.reduce((total, answer) => total + sizeOf(answer), 0);
  return { pageMs, ms: performance.now() - started, bytes };
}

/** The first view from a server just started, and then some more. */
async function visit(home) {
  const panel = await startPanel(home, '--dry');
  try {
    const views = [];
    while (views.length <= LATER_VIEWS) views.push(await view(panel));
    return { ...views[0], laterMs: median(views.slice(1).map(({ pageMs }) => pageMs)) };
  } finally {
    await panel.stop();
  }
}

export async function run() {
  const lives = [];
  try {
    for (const [name, days] of Object.entries(LIVES)) {
      lives.push({ name, home: await live(days), visits: [] });
    }
    // They take turns, so that other load affects both equally.
    for (let start = 0; start < STARTS; start++) {
      for (const { home, visits } of lives) visits.push(await visit(home));
    }
  } finally {
    for (const { home } of lives) rmSync(home.folder, { recursive: true, force: true });
  }

  const [week, year] = lives.map(({ visits }) =>
    ['bytes', 'ms', 'pageMs', 'laterMs'].map((key) => median(visits.map((one) => one[key]))),
  );
  const row = ([bytes, ...times]) => [bytes / 1000, ...times].map((figure) => figure.toFixed(0));

  printTable(
    ['life', 'first view, kB', 'first view, ms', 'its page alone, ms', 'a later page, ms'],
    [
      ['week', ...row(week)],
      ['year', ...row(year)],
      ['year / week', ...year.map((figure, index) => (figure / week[index]).toFixed(2))],
    ],
  );
}
