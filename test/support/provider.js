// A scripted provider that keeps its own bill, and a simulated life that calls it over HTTP.
import { MINUTE } from '../../dist/src/lib/units.js';
import { appFor, simulation } from './app.js';
import { setVariable } from './home.js';
import { serve } from './servers.js';

export const DEEP = 'anthropic/claude-sonnet-5';
export const FAST = 'google/gemini-3.1-flash-lite';
export const PRICES = { [DEEP]: { input: 2, output: 10 }, [FAST]: { input: 0.25, output: 1.5 } };

/** Fewer than the usual four for English, so that a test does not pass by a kind tokenizer. */
const BYTES_PER_TOKEN = 3.6;

export const tokensIn = (text) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

const textOf = ({ content }) =>
  typeof content === 'string' ? content : content.map(({ text }) => text).join('');

const listing = () =>
  Object.entries(PRICES).map(([id, { input, output }]) => ({
    id,
    pricing: { prompt: `${input / 1e6}`, completion: `${output / 1e6}` },
  }));

/**
 * `provider.intercept(call)` may return a response to send in place of the answer. It may also set
 * `call.thinking` (tokens that show only in the total) and `call.wrap` (which reshapes the response).
 */
export async function providerFor(t) {
  const provider = { calls: [], bills: {}, intercept() {} };

  async function complete(json) {
    const { ctx } = provider;
    const { name, schema } = json.response_format.json_schema;
    const texts = json.messages.map(textOf);
    const input = tokensIn(texts.join('') + JSON.stringify(schema));
    const call = { at: ctx.time.iso(), name, model: json.model, json, input, thinking: 0 };
    call.text = texts.join('\n');

    const refusal = provider.intercept(call);
    if (refusal) return refusal;

    const request = { name, schema, system: texts.at(-2) ?? '', text: texts.at(-1) };
    const answer = call.answer ?? (await ctx.serial('offline/answer', request));
    const content = JSON.stringify(answer ?? { ok: true });
    const output = Math.min(tokensIn(content), json.max_tokens);
    const price = PRICES[json.model];
    const usd = (call.input * price.input + (output + call.thinking) * price.output) / 1e6;

    const day = call.at.slice(0, 10);
    provider.bills[day] = (provider.bills[day] ?? 0) + usd;
    provider.calls.push({ ...call, usd });

    const total = call.input + output + call.thinking;
    const usage = { prompt_tokens: call.input, completion_tokens: output, total_tokens: total };
    const body = { choices: [{ finish_reason: 'stop', message: { content } }], usage };
    return call.wrap?.({ body }, usd) ?? { body };
  }

  const server = await serve(t, ({ json }) => {
    // The requests of a month would fill the memory.
    server.requests.length = 0;
    return json ? complete(json) : { body: { data: listing() } };
  });
  return Object.assign(provider, { url: server.url });
}

/** A life on simulated time. The real ledger, which a simulation also books to, follows that time. */
export async function lifeOn(t, providers, engine, { seed, persona, owner } = {}) {
  const { start } = simulation();
  const [{ url }] = providers;
  let ctx;

  t.mock.method(Date, 'now', () => ctx?.time.now() ?? start);
  setVariable(t, 'OPENROUTER_API_KEY', 'sk-test-0123456789');

  const config = {
    engine: { backend: 'openrouter', baseUrl: url, deep: DEEP, fast: FAST, ...engine },
  };
  const simulated = { ...simulation(undefined, seed), backend: config.engine.backend, owner };
  const app = await appFor(t, config, { simulation: simulated, persona });
  ctx = app.ctx;
  for (const provider of providers) provider.ctx = ctx;

  const said = [];
  const story = [];
  ctx.on('message/said', (message) => void said.push(message));
  ctx.on('story/line', (line) => void story.push(line));

  const liveUntil = (end) => ctx.life.live({ until: () => end });
  const liveFor = (ms) => liveUntil(ctx.time.now() + ms);

  /** Resolves to what the agent said to this speaker within a minute. */
  async function say(text, from = 'owner') {
    const count = said.length;
    ctx.conversation.hear({ from, text });
    await liveFor(MINUTE);
    return said.slice(count).filter(({ to }) => to === from);
  }

  return { ...app, said, story, liveUntil, liveFor, say };
}
