// Lives long conversations through the real loop, and then asks about them. It counts how much of each
// question's evidence reaches the prompt of the answer.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from '../../dist/src/boot.js';
import { mean } from '../../dist/src/lib/math.js';
import { oneLine } from '../../dist/src/lib/text.js';
import { DAY, HOUR, MINUTE } from '../../dist/src/lib/units.js';
import { createAnswerer } from '../../dist/src/simulation/model/answers.js';
import { bodyBytes } from '../support/body-bytes.js';
import { createHome } from '../support/home.js';
import { printTable } from './measure.js';

const PERSONAS = { en: 'wren', zh: 'xiaoman' };
/** The constants were chosen on this many lives, and the rest held out. */
const TUNING_LIVES = 3;
/** It reads and writes its diary only in the last days, which fills its prompt and saves minutes. */
const BUSY_DAYS = 10;
const SPEAKER = /^(\w+): /;

const CONFIG = {
  engine: { baseUrl: 'http://127.0.0.1/v1', maxCallsPerDay: 10_000 },
  disable: ['plugin:offline'],
};

/** The first speaker is the owner. In a life with no speakers, the owner says all of it. */
function turnsOf({ memories }, hasNames) {
  const [, owner] = SPEAKER.exec(memories[0].text) ?? [];

  return memories.map(({ id, at, text }) => ({
    id,
    time: Date.parse(at),
    isOwners: !owner || text.startsWith(`${owner}: `),
    text: oneLine(hasNames ? text : text.replace(SPEAKER, '')),
  }));
}

/** The model says the other speaker's turns, extracts no facts, and is the simulated one for all else. */
function converse(ctx) {
  const simulated = createAnswerer(ctx);
  let reply = '';
  let lastRequest;

  ctx.on('offline/answer', (request) => {
    if (request.name !== 'reply') return simulated(request);

    lastRequest = request;
    return { reply, intends: [], learned: '', corrected: false };
  });

  const liveUntil = (time) => ctx.life.live({ until: () => time });

  async function exchange(text, answer) {
    const limit = ctx.time.now() + DAY;
    reply = answer;
    ctx.conversation.hear({ from: 'owner', text });

    await ctx.life.live({ until: () => (ctx.conversation.waiting().length > 0 ? limit : 0) });
    await liveUntil(ctx.time.now() + MINUTE / 4);
    return lastRequest;
  }

  return { liveUntil, exchange };
}

async function liveAndAsk(ctx, turns, questions) {
  const { liveUntil, exchange } = converse(ctx);

  const busyFrom = turns.at(-1).time - BUSY_DAYS * DAY;
  const isTaken = ({ act }) => ctx.time.now() > busyFrom || act === 'idle';
  ctx.on('act/candidates', (candidates) => candidates.filter(isTaken));

  for (let index = 0; index < turns.length; index++) {
    const [turn, next] = turns.slice(index, index + 2);
    const isAnswered = turn.isOwners && next?.time === turn.time && !next.isOwners;
    await liveUntil(turn.time);

    if (turn.isOwners)
      await exchange(turn.text, isAnswered ? turns[++index].text : `Noted, ${index}.`);
    else ctx.outlets.send({ to: 'owner', text: turn.text });
  }
  await liveUntil(ctx.time.now() + 24 * HOUR);

  const textOf = new Map(turns.map(({ id, text }) => [id, text]));
  const results = [];

  for (const [index, { query, evidence }] of questions.entries()) {
    const request = await exchange(query, `Let me think, ${index}.`);
    const found = evidence.filter((id) => request.text.includes(textOf.get(id)));
    results.push({ share: found.length / evidence.length, bytes: bodyBytes(request) });
  }
  return results;
}

async function resultsOf(life, language, hasNames) {
  const turns = turnsOf(life, hasNames);
  const home = createHome(CONFIG);
  process.env.HH_PERSONA = PERSONAS[language];

  const simulation = { seed: 'lived', start: turns[0].time - DAY, owner: 'silent' };
  const { ctx } = await assemble({ home: home.folder, simulation });
  try {
    return await liveAndAsk(ctx, turns, life.questions);
  } finally {
    await ctx.dispose();
    delete process.env.HH_PERSONA;
    rmSync(home.folder, { recursive: true });
  }
}

async function rowOf(dataFolder, label, language, hasNames) {
  const folder = join(dataFolder, 'recall', language);
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  const all = [];

  for (const file of files.sort()) {
    all.push(
      await resultsOf(JSON.parse(readFileSync(join(folder, file), 'utf8')), language, hasNames),
    );
  }

  const percent = (lives, score) => `${(100 * mean(lives.flat().map(score))).toFixed(1)}%`;
  const groups = [all, all.slice(0, TUNING_LIVES), all.slice(TUNING_LIVES)];

  return [
    label,
    ...groups.map((lives) => percent(lives, ({ share }) => share)),
    percent(all, ({ share }) => Number(share > 0)),
    percent(all, ({ share }) => Number(share === 1)),
    Math.max(...all.flat().map(({ bytes }) => bytes)),
  ];
}

export async function run(dataFolder) {
  const rows = [
    await rowOf(dataFolder, 'en', 'en', true),
    await rowOf(dataFolder, 'en, names removed', 'en', false),
    await rowOf(dataFolder, 'zh', 'zh', true),
  ];
  const heads = [
    'all lives',
    'tuning lives',
    'held-out lives',
    'some of it',
    'all of it',
    'largest request',
  ];
  printTable(['evidence in the prompt', ...heads], rows);
}
