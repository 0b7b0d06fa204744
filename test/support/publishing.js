// Records for a life that is written straight to its files, and the site that `hh publish` makes of it.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { parseFeed } from '../../dist/src/parsers/feed.js';
import { homeFor } from './home.js';

export const AT = '2026-03-04T10:00:00+00:00';
export const BASE = 'https://example.org/journal/';
const STAMP = { at: AT, origin: 'web', audience: 'public' };

export const reading = (id, text, more) => ({
  ...STAMP,
  id,
  text,
  salience: 0.5,
  url: `https://pages.example/${id}`,
  ...more,
});

export const belief = (id, claim, more) => ({
  ...{ ...STAMP, id, claim, wordedBy: 'e1', confidence: 0.7, held: true },
  ...{ rivals: [], reversals: [], history: [] },
  evidence: [
    {
      at: AT,
      url: 'https://pages.example/a',
      site: 'pages.example',
      quote: `Quote: ${claim}`,
      force: 1,
      episode: 'e1',
    },
  ],
  ...more,
});

export const round = (id, words, more) => ({
  ...{ id, at: AT, endedAt: AT, wishes: [], asked: [], calls: 3, usd: 0.25 },
  assessment: `Assessed ${words}`,
  tasks: [
    {
      name: words,
      purpose: `For ${words}`,
      outcome: 'reverted',
      repairs: 2,
      failure: `Broke ${words}`,
    },
  ],
  ...more,
});

export const step = (episode, expect) => ({
  ...{ at: AT, event: 'act', id: `s${episode}`, act: 'read', ok: true },
  details: {
    episode,
    bet: { expect, hunch: 0.4, chance: 0.4 },
    verdict: 'wrong',
    worth: 0.8,
    surprise: 0.4,
  },
});

export const writeLog = (home, name, lines) =>
  home.write(`state/${name}.jsonl`, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

export function homeWith(t, { beliefs = [], persona, ...logs }) {
  const home = homeFor(t);
  home.write('persona/persona.json', { name: 'Test', timezone: 'UTC', language: 'en', ...persona });
  home.write('state/beliefs.json', { beliefs, boilerplate: [] });
  for (const [name, lines] of Object.entries(logs)) writeLog(home, name, lines);
  return home;
}

export async function publish(home, ...flags) {
  const { code, stdout, stderr } = await home.hh('publish', home.path('site'), '--json', ...flags);
  assert.equal(code, 0, stderr);

  const names = readdirSync(home.path('site'));
  const files = Object.fromEntries(names.map((name) => [name, home.read(`site/${name}`)]));
  const feed = parseFeed(Buffer.from(files['feed.xml']), { url: `${BASE}feed.xml` });
  return { ...JSON.parse(stdout), files, feed, all: Object.entries(files).flat().join('\n') };
}
