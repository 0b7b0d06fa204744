// Recall by meaning as well as by words, with vectors from Ollama or an OpenAI-compatible server.
// That server is sent the text of queries and episodes, private ones too.
//
//   { "plugins": { "embeddings": { "model": "all-minilm" } } }
import type { Context, Episode, RecallRequest } from 'human-harness';

type Options = Record<'api' | 'model' | 'baseUrl' | 'keyVariable', string>;

interface Reply {
  embeddings?: unknown[];
  data?: { index: number; embedding: unknown }[];
  error?: string | { message?: string };
  prompt_eval_count?: number;
  usage?: Usage;
}

interface Usage {
  prompt_tokens?: number;
  cost?: number;
  is_byok?: boolean;
  cost_details?: { upstream_inference_cost?: number };
}

const FILE = 'embeddings.jsonl';
/** Texts in a call and calls in a recall, so that a backlog is worked off a little at a time. */
const BATCH = { texts: 64, calls: 4 };
/** In characters. Services refuse a long input, and small models read no further anyway. */
const MAX_LENGTH = 1000;
/** How long a server that failed is left alone. */
const REST_MS = 5 * 60_000;
/** A place in a ranking earns 1 / (offset + place). Chosen on the benchmark's first three lives. */
const FUSION = { depth: 100, offset: 10, weightOfMeaning: 0.6 };
const PRIVATE_IP =
  /^(?:(?:127|10)\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[(?:::1]|f[cd]\w\w:)/;
const PRIVATE_NAME = /^[\w-]+$|\.(?:localhost|local|lan|internal|home\.arpa)$/;

const amount = (value: unknown) => (typeof value === 'number' && value >= 0 ? value : undefined);

/** Half a surrogate pair is not valid text, and a server may refuse the whole batch for it. */
const shortened = (text: string) => text.slice(0, MAX_LENGTH).replace(/\p{Surrogate}/gu, '\ufffd');

/** What OpenRouter says a call cost. With the owner's own provider key, that bill comes on top. */
function costOf(usage?: Usage): number | undefined {
  const cost = amount(usage?.cost);
  const upstream = usage?.is_byok ? amount(usage.cost_details?.upstream_inference_cost) : 0;
  return cost === undefined || upstream === undefined ? undefined : cost + upstream;
}

/** A byte for each number. Only the direction matters, so the scale is not kept. */
function pack(vector: unknown): Int8Array {
  const isNumbers = Array.isArray(vector) && vector.every(Number.isFinite);
  const peak = isNumbers ? Math.max(0, ...vector.map(Math.abs)) : 0;
  if (!peak) throw new Error('the server answered with something that is not a vector');
  return Int8Array.from(vector as number[], (value) => Math.round((127 * value) / peak));
}

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

function fuse(query: Int8Array, vectors: Map<string, Int8Array>, request: RecallRequest) {
  const depth = Math.max(FUSION.depth, request.limit);
  const scores = new Map<Episode, number>();
  const award = (episode: Episode, place: number, weight: number) =>
    scores.set(episode, (scores.get(episode) ?? 0) + weight / (FUSION.offset + place));

  // Until an episode has a vector, its place by words stands for its place by meaning too.
  for (const [place, episode] of request.byWords(depth).entries()) {
    award(episode, place, vectors.has(episode.id) ? 1 : 1 + FUSION.weightOfMeaning);
  }

  const near = request.episodes().flatMap((episode) => {
    const vector = vectors.get(episode.id);
    const nearness = vector ? dot(query, vector) / Math.sqrt(dot(vector, vector)) : 0;
    return nearness > 0 ? [{ episode, nearness }] : [];
  });
  near.sort((a, b) => b.nearness - a.nearness);
  for (const [place, { episode }] of near.slice(0, depth).entries()) {
    award(episode, place, FUSION.weightOfMeaning);
  }

  return [...scores].sort((a, b) => b[1] - a[1]).map(([episode]) => episode);
}

/** Returns the function that turns texts into vectors, in one call that is on the books. */
function connect({ config, net, budget }: Context, { api, model, baseUrl, keyVariable }: Options) {
  const url = new URL(baseUrl.replace(/\/*$/, api === 'ollama' ? '/api/embed' : '/embeddings'));
  const isPrivate = PRIVATE_IP.test(url.hostname) || PRIVATE_NAME.test(url.hostname);
  const price = config.engine.prices[model]?.input ?? (isPrivate ? 0 : undefined);

  return async (texts: string[]) => {
    const key = net.secret(keyVariable);
    if (keyVariable && !key) throw new Error(`the variable ${keyVariable} is not set`);
    if (price === undefined) {
      const fix = `Add "${model}": {"input": …, "output": 0} to engine.prices`;
      throw new Error(`the model's price is unknown. ${fix}, in USD for a million tokens.`);
    }

    const json = { model, input: texts.map(shortened) };
    // No text has more tokens than bytes, but for a mark at each end.
    const worst = (price * Buffer.byteLength(JSON.stringify(json.input))) / 1e6;
    const book = budget.reserve({ prompt: name, model }, worst);
    const headers = key ? { authorization: `Bearer ${key}` } : undefined;
    const response = await net.request(url, { json, headers }).catch((error: { code: string }) => {
      book({ usd: error.code === 'unreachable' ? 0 : worst, outcome: error.code });
      throw error;
    });

    const { embeddings, data, error, usage, prompt_eval_count } = (response.json() ?? {}) as Reply;
    const input = amount(usage?.prompt_tokens ?? prompt_eval_count);
    const reckoned = input ? (price * input) / 1e6 : worst;
    const usd = costOf(usage) ?? (response.ok ? reckoned : 0);
    let outcome = 'server';
    try {
      if (!response.ok || error) {
        const said = net.scrub(`${(typeof error === 'string' ? error : error?.message) ?? ''}`);
        throw new Error(`${url.host} answered ${response.status} ${said.slice(0, 200)}`);
      }
      const given = embeddings ?? data?.sort((a, b) => a.index - b.index).map((d) => d.embedding);
      if (given?.length !== texts.length) throw new Error(`${url.host} gave no vector for a text`);

      const vectors = given.map(pack);
      outcome = 'ok';
      return vectors;
    } finally {
      book({ usd, input, outcome });
    }
  };
}

export const name = 'embeddings';
export const inject = ['config', 'store', 'time', 'net', 'budget', 'memory'];

export function apply(ctx: Context) {
  const { store, time, memory } = ctx;
  const options = ctx.config.options<Options>(name, {
    type: 'object',
    properties: {
      api: { type: 'string', enum: ['ollama', 'openai'], default: 'ollama' },
      model: { type: 'string', minLength: 1, default: 'all-minilm' },
      baseUrl: { type: 'string', pattern: '^https?://\\S+$', default: 'http://127.0.0.1:11434' },
      keyVariable: { type: 'string', default: '' },
    },
    additionalProperties: false,
  });
  if (time.simulated) return;

  const { model } = options;
  const embed = connect(ctx, options);
  let rest: { until: number; error: unknown } | undefined;

  // A mailbox takes lines without the state's lock, which a recall has no business holding.
  const file = store.mailbox<{ at: string; model: string; vectors: Record<string, string> }>(FILE);
  const lineOf = (entries: [string, Int8Array][]) => {
    const coded = entries.map(([id, vector]) => [id, Buffer.from(vector).toString('base64')]);
    return { at: time.iso(), model, vectors: Object.fromEntries(coded) };
  };
  const cache = store.derived(() => {
    const vectors = new Map<string, Int8Array>();
    for (const [line] of file.from(0)) {
      for (const [id, coded] of Object.entries((line.model === model && line.vectors) || {})) {
        vectors.set(id, new Int8Array(Buffer.from(String(coded), 'base64')));
      }
    }
    return vectors;
  });

  const remembered = () => new Set(memory.recent(Infinity, 'owner').map(({ id }) => id));

  /** Writes the file afresh, with only this model's vectors of the episodes that remain. */
  function compact(gone?: ReadonlySet<string>) {
    const [vectors, ids] = [cache(), remembered()];
    for (const id of vectors.keys()) if (gone?.has(id) || !ids.has(id)) vectors.delete(id);
    store.write(FILE, [...vectors].map((entry) => `${JSON.stringify(lineOf([entry]))}\n`).join(''));
  }

  /** Embeds the query, and with it the newest episodes that have no vector yet. */
  async function catchUp(query: string, episodes: Episode[]) {
    const backlog = episodes.filter(({ id }) => !cache().has(id)).reverse();
    const calls = store.readOnly ? 1 : BATCH.calls;
    let asked: Int8Array | undefined;

    for (let call = 0; call < calls && (!asked || backlog.length > 0); call++) {
      const lead = asked ? [] : [query];
      const batch = backlog.splice(0, BATCH.texts - lead.length);
      const vectors = await embed([...lead, ...batch.map(({ text }) => text)]);
      asked ??= vectors.shift();

      const fresh = batch
        .map(({ id }, index): [string, Int8Array] => [id, vectors[index] as Int8Array])
        .filter(([id]) => memory.get(id)); // It may have been forgotten meanwhile.
      for (const entry of fresh) cache().set(...entry);
      if (fresh.length > 0 && !store.readOnly) file.post(lineOf(fresh));
    }
    return asked as Int8Array;
  }

  async function recall(query: string, request: RecallRequest) {
    const episodes = request.episodes();
    if (episodes.length === 0) return [];
    if (rest && time.now() < rest.until) throw rest.error;

    const asked = await catchUp(query, episodes).catch((error: unknown) => {
      rest = { until: time.now() + REST_MS, error };
      throw error;
    });

    // Another length means that the name now stands for another model.
    for (const [id, vector] of cache()) if (vector.length !== asked.length) cache().delete(id);
    // Episodes that fade are not announced, so their vectors go once they are the majority.
    const isWriter = !store.readOnly && store.writer()?.pid === process.pid;
    if (isWriter && cache().size > 2 * remembered().size) compact();

    return fuse(asked, cache(), request);
  }

  memory.use({ recall });
  memory.holders.define({ name: 'vector', records: () => [], remove: compact });
}
