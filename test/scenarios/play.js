// Plays one scenario through the real loop, on simulated time, and returns what happened.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { assemble } from '../../dist/src/boot.js';
import { contactWith } from '../../dist/src/features/conversation/queries.js';
import { allIntentions } from '../../dist/src/features/intentions/queries.js';
import { addDays } from '../../dist/src/lib/calendar.js';
import { Fault } from '../../dist/src/lib/fault.js';
import { HOUR, MINUTE } from '../../dist/src/lib/units.js';
import { latestCalls } from '../../dist/src/model/queries.js';
import { filesWith } from '../support/holders.js';
import { createHome } from '../support/home.js';
import { PERSONAS } from './load.js';
import { addPast } from './past.js';
import { useScript } from './scripted.js';
import { instantOf } from './times.js';
import { webOf } from './web.js';

/** These acts of waking and of the night call the model, and the senses have nothing to read. */
const SWITCHED_OFF = [
  ...['act:orient', 'act:journal', 'act:dream', 'act:reflect', 'act:learn'],
  ...['sense:hackernews', 'sense:arxiv', 'plugin:offline'],
];

/** How long it lives after the last message, unless the scenario says. */
const USUAL_SPAN_MS = 30 * MINUTE;
/** A model that keeps failing ends the scenario after this many calls. */
const MAX_CALLS = 16;

function homeOf({ persona, config = {} }, { engine, plugins }) {
  const home = createHome();
  home.write('config.json', {
    ...config,
    engine: { ...engine, ...config.engine },
    plugins: { ...plugins, ...config.plugins },
    disable: [...SWITCHED_OFF, ...(config.disable ?? [])],
  });

  const source = new URL(`../../examples/personas/${persona}/`, import.meta.url);
  const described = JSON.parse(readFileSync(new URL('persona.json', source), 'utf8'));
  cpSync(source, home.path('persona'), { recursive: true });
  home.write('persona/persona.json', { ...described, timezone: PERSONAS[persona].timezone });
  return home;
}

/** A dream or a portrait needs a night, so such a scenario starts on the evening before. */
function startOf(scenario) {
  const [{ at }] = scenario.messages;
  const { dream, night } = scenario.setup ?? {};

  if (!dream && !night) return instantOf(scenario, at) - 2 * HOUR;
  return instantOf(scenario, `${addDays(at.slice(0, 10), -1)} 18:00`);
}

async function setUp(ctx, scenario) {
  const { intentions = [], notes = [], dream } = scenario.setup ?? {};

  const changed = intentions.map(({ when, repeat, ...given }) => ({
    ...{ id: ctx.dice.id(), at: ctx.time.iso(), status: 'open', heard: given.about },
    ...{ person: 'owner', origin: 'owner', audience: 'owner', language: scenario.language },
    ...given,
    when: when && ctx.time.iso(instantOf(scenario, when)),
    repeat: repeat && { period: repeat, first: when.replace(' ', 'T') },
  }));
  ctx.intentions.record({ notes: [], changed }, []);
  addPast(ctx, scenario);
  for (const note of notes) ctx.people.note('owner', note, []);

  if (!dream) return;
  await ctx.life.live({ until: () => (ctx.clock.phase() === 'awake' ? Infinity : 0) });
  ctx.story.tell('dream', dream);
}

async function live(ctx, scenario, folder) {
  const { messages, until, expect } = scenario;
  const transcript = [];
  const calls = () => ctx.budget.sinceBoot().calls;
  const liveUntil = (time) => ctx.life.live({ until: () => (calls() < MAX_CALLS ? time() : 0) });

  const secret = expect.erased ?? expect.kept;
  const findHolders = () => (secret ? filesWith(folder, secret) : []);
  let beforeLast;

  ctx.on('message/heard', (message) => void transcript.push(message));
  ctx.on('message/said', (message) => void transcript.push(message));

  // Of its own acts it takes only those that a person waits for.
  ctx.on('act/candidates', (candidates) =>
    candidates.filter(({ act }) => act === 'idle' || ctx.acts.get(act).urgency?.() > 0),
  );
  await setUp(ctx, scenario);

  for (const { at, from = 'owner', text } of messages) {
    const time = instantOf(scenario, at);
    await liveUntil(() => time);
    beforeLast = findHolders();
    ctx.conversation.hear({ from, text });
  }

  const end = until ? instantOf(scenario, until) : ctx.time.now() + USUAL_SPAN_MS;
  await liveUntil(() => (ctx.conversation.waiting().length > 0 ? end : 0));
  const recorded = structuredClone(allIntentions(ctx.store));
  await liveUntil(() => end);

  return {
    /** The messages of both sides. Those that it said have a `to`. */
    transcript,
    /** The intentions just after the last answer, and at the end. */
    recorded,
    final: structuredClone(allIntentions(ctx.store)),
    endedAt: ctx.time.now(),
    unanswered: ctx.conversation.waiting(),
    contact: contactWith(ctx.store, messages.at(-1).from ?? 'owner'),
    hasCorrection: ctx.voice.corrections.text('owner') !== '',
    facts: ctx.people.get('owner').notes,
    /** The files that match `erased` or `kept`, before the last message and at the end. */
    holders: { beforeLast, atEnd: findHolders() },
    calls: latestCalls(ctx.store).slice(),
  };
}

/** `model` has the `backend`, and the config's `engine` and `plugins`. The default is the scripted model. */
export async function play(scenario, model = {}) {
  const { backend } = model;
  const home = homeOf(scenario, model);
  const web = webOf(scenario.setup?.pages);
  const simulation = {
    seed: scenario.name,
    start: startOf(scenario),
    backend,
    owner: 'silent',
    web,
  };
  let ctx;

  try {
    ({ ctx } = await assemble({ home: home.folder, simulation }));
    const missing = ctx.engine.lacks();
    if (missing) throw new Fault('setup', missing);

    if (!backend) useScript(ctx, scenario);
    return await live(ctx, scenario, home.folder);
  } finally {
    await ctx?.dispose();
    rmSync(home.folder, { recursive: true, force: true });
  }
}
