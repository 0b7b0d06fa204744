// How an answer's time and the idle memory grow with the length of the conversation.
import { rmSync } from 'node:fs';
import { assemble } from '../../dist/src/boot.js';
import { simplestValue } from '../../dist/src/lib/simplest-value.js';
import { MINUTE } from '../../dist/src/lib/units.js';
import { createHome, OFFLINE } from '../support/home.js';
import { measureIdleMemory } from './idle-memory.js';
import { printTable } from './measure.js';
import { loadLives } from './recall-indexes.js';

const EXCHANGES = [5000, 50_000];
const ANSWERS = 41;
/** A sitting has this many exchanges, a minute apart. The next starts this much later. */
const SITTING = { exchanges: 10, everyMs: 300 * MINUTE };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A home whose conversation is the texts, repeated, and ends about now. */
async function homeWith(texts, exchanges) {
  const home = createHome(OFFLINE);
  await home.hh('run', '--steps', '1');

  const start = Date.now() - (exchanges / SITTING.exchanges + 1) * SITTING.everyMs;
  const [heard, said, story] = [[], [], []];

  for (let index = 0; index < exchanges; index++) {
    const sitting = Math.floor(index / SITTING.exchanges);
    const at = new Date(
      start + sitting * SITTING.everyMs + (index % SITTING.exchanges) * MINUTE,
    ).toISOString();
    const [question, answer] = [0, 1].map((side) => texts[(2 * index + side) % texts.length]);

    story.push(JSON.stringify({ at, kind: 'heard', text: question }));
    story.push(JSON.stringify({ at, kind: 'reply', text: answer }));
    heard.push(JSON.stringify({ id: `h${index}`, at, from: 'owner', text: question }));
    said.push(
      JSON.stringify({ id: `s${index}`, at, to: 'owner', text: answer, replyTo: [`h${index}`] }),
    );
  }

  home.write('state/inbox.jsonl', `${heard.join('\n')}\n`);
  home.write('state/messages.jsonl', `${said.join('\n')}\n`);
  home.write('state/story.jsonl', `${story.join('\n')}\n${home.read('state/story.jsonl')}`);
  return home;
}

/** Times each answer from the message to the commit. The model takes no time. The first builds the index. */
async function answerTimes(home, questions) {
  const { ctx } = await assemble({ home: home.folder });
  const times = [];

  ctx.engine.backends.get('offline').call = ({ schema }) =>
    JSON.stringify({ ...simplestValue(schema), reply: `Answer ${times.length}.` });

  for (const { query } of questions.slice(0, ANSWERS + 1)) {
    const started = performance.now();
    ctx.conversation.hear({ from: 'owner', text: query });
    await ctx.acts.get('reply').run();
    ctx.store.commit();
    times.push(performance.now() - started);
  }

  await ctx.dispose();
  return { first: times[0], usual: median(times.slice(1)) };
}

export async function run(dataFolder) {
  const rows = [];

  for (const language of ['en', 'zh']) {
    const lives = loadLives(dataFolder, language);
    const texts = lives.flatMap(({ memories }) =>
      memories.map(({ text }) => text.replace(/^\w+: /, '')),
    );
    const homes = [];
    const times = [];

    for (const exchanges of EXCHANGES) {
      homes.push(await homeWith(texts, exchanges));
      times.push(await answerTimes(homes.at(-1), lives[0].questions));
    }

    const { idleNode, daemons } = await measureIdleMemory(homes);
    for (const [index, { first, usual }] of times.entries()) {
      rows.push([
        `${language}, ${EXCHANGES[index]} exchanges`,
        usual.toFixed(1),
        `${(usual / times[0].usual).toFixed(2)}x`,
        (first / 1000).toFixed(1),
        `${(daemons[index] / idleNode).toFixed(2)}x`,
      ]);
    }
    for (const { folder } of homes) rmSync(folder, { recursive: true });
  }

  printTable(
    ['conversation', 'ms an answer', 'ratio', 'seconds to build the index', 'idle memory'],
    rows,
  );
}
