// Adds semantic search to recall, with embeddings from Ollama or an OpenAI-compatible server. That
// server receives the text of queries and episodes, including private ones.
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
/** The most texts per call and calls per recall, so that a backlog is embedded gradually. */
const BATCH = { texts: 64, calls: 4 };
/** Services reject long inputs, and small models ignore the rest anyway. */
const MAX_INPUT_CHARS = 1000;
/** A batch that is refused as too long is cut by half and sent again, down to this length. */
const MIN_INPUT_CHARS = 125;
/** How long to wait before calling a server that failed. */
const COOLDOWN_MS = 5 * 60_000;
/**
 * Reciprocal rank fusion: a rank scores 1 / (offset + rank). Tuned on the benchmark's first three
 * lives.
 */
const FUSION = { depth: 100, offset: 10, semanticWeight: 0.6 };
const PRIVATE_IP =
  /^(?:(?:127|10)\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[(?:::1]|f[cd]\w\w:)/;
const PRIVATE_NAME = /^[\w-]+$|\.(?:localhost|local|lan|internal|home\.arpa)$/;

const asNonNegative = (value: unknown) =>
  typeof value === 'number' && value >= 0 ? value : undefined;

/** Cuts a text and replaces lone surrogates, which can make a server reject the whole batch. */
const truncate = (text: string, maxChars: number) =>
  text.slice(0, maxChars).replace(/\p{Surrogate}/gu, '\ufffd');

/**
 * Returns the cost that OpenRouter reports, plus the provider's charge if the owner uses their own
 * key.
 */
function reportedCost(usage?: Usage): number | undefined {
  const cost = asNonNegative(usage?.cost);
  const upstream = usage?.is_byok ? asNonNegative(usage.cost_details?.upstream_inference_cost) : 0;
  return cost === undefined || upstream === undefined ? undefined : cost + upstream;
}

/** Quantises a vector to one byte per number. The scale is dropped: only the direction matters. */
function quantise(vector: unknown): Int8Array {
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

function fuseRankings(query: Int8Array, vectors: Map<string, Int8Array>, request: RecallRequest) {
  const depth = Math.max(FUSION.depth, request.limit);
  const scores = new Map<Episode, number>();
  const addScore = (episode: Episode, rank: number, weight: number) =>
    scores.set(episode, (scores.get(episode) ?? 0) + weight / (FUSION.offset + rank));

  // For an episode with no vector yet, the keyword rank also counts as its semantic rank.
  for (const [rank, episode] of request.byWords(depth).entries()) {
    addScore(episode, rank, vectors.has(episode.id) ? 1 : 1 + FUSION.semanticWeight);
  }

  const similar = request.episodes().flatMap((episode) => {
    const vector = vectors.get(episode.id);
    const similarity = vector ? dot(query, vector) / Math.sqrt(dot(vector, vector)) : 0;
    return similarity > 0 ? [{ episode, similarity }] : [];
  });
  similar.sort((a, b) => b.similarity - a.similarity);
  for (const [rank, { episode }] of similar.slice(0, depth).entries()) {
    addScore(episode, rank, FUSION.semanticWeight);
  }

  return [...scores].sort((a, b) => b[1] - a[1]).map(([episode]) => episode);
}

/** Returns a function that embeds texts, and records the cost of each call in the budget. */
function createEmbedder(
  { config, net, budget }: Context,
  { api, model, baseUrl, keyVariable }: Options,
) {
  const url = new URL(baseUrl.replace(/\/*$/, api === 'ollama' ? '/api/embed' : '/embeddings'));
  const isPrivate = PRIVATE_IP.test(url.hostname) || PRIVATE_NAME.test(url.hostname);

  async function call(texts: string[]) {
    const price = config.engine.prices[model]?.input ?? (isPrivate ? 0 : undefined);
    const key = net.secret(keyVariable);
    if (keyVariable && !key) throw new Error(`the variable ${keyVariable} is not set`);
    if (price === undefined) {
      const fix = `Add "${model}": {"input": …, "output": 0} to engine.prices`;
      throw new Error(`the model's price is unknown. ${fix}, in USD for a million tokens.`);
    }

    const json = { model, input: texts };
    // An upper bound: a text has at most one token per byte, plus a start token and an end token.
    const worstCaseUsd = (price * Buffer.byteLength(JSON.stringify(json.input))) / 1e6;
    const recordCost = budget.reserve({ prompt: name, model }, worstCaseUsd);
    const headers = key ? { authorization: `Bearer ${key}` } : undefined;
    const response = await net.request(url, { json, headers }).catch((error: { code: string }) => {
      recordCost({ usd: error.code === 'unreachable' ? 0 : worstCaseUsd, outcome: error.code });
      throw error;
    });

    const { embeddings, data, error, usage, prompt_eval_count } = (response.json() ?? {}) as Reply;
    const input = asNonNegative(usage?.prompt_tokens ?? prompt_eval_count);
    const estimatedUsd = input ? (price * input) / 1e6 : worstCaseUsd;
    const usd = reportedCost(usage) ?? (response.ok ? estimatedUsd : 0);
    let outcome = 'server';
    try {
      if (!response.ok || error) {
        const detail = net.scrub(`${(typeof error === 'string' ? error : error?.message) ?? ''}`);
        throw new Error(`${url.host} answered ${response.status} ${detail.slice(0, 200)}`);
      }
      const rawVectors =
        embeddings ?? data?.sort((a, b) => a.index - b.index).map((d) => d.embedding);
      if (rawVectors?.length !== texts.length) {
        throw new Error(`${url.host} gave no vector for a text`);
      }

      const vectors = rawVectors.map(quantise);
      outcome = 'ok';
      return vectors;
    } finally {
      recordCost({ usd, input, outcome });
    }
  }

  return async function embed(texts: string[], maxChars = MAX_INPUT_CHARS): Promise<Int8Array[]> {
    try {
      return await call(texts.map((text) => truncate(text, maxChars)));
    } catch (error) {
      // Ollama may refuse a text with more tokens than the model takes, instead of cutting it.
      if (maxChars <= MIN_INPUT_CHARS || !/context length/.test(`${error}`)) throw error;
      return embed(texts, maxChars / 2);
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
  const embed = createEmbedder(ctx, options);
  let cooldown: { until: number; error: unknown } | undefined;

  // A mailbox can be appended to without the state lock, which a recall should not hold.
  const file = store.mailbox<{ at: string; model: string; vectors: Record<string, string> }>(FILE);
  const toRecord = (entries: [string, Int8Array][]) => {
    const encoded = entries.map(([id, vector]) => [id, Buffer.from(vector).toString('base64')]);
    return { at: time.iso(), model, vectors: Object.fromEntries(encoded) };
  };
  const cache = store.derived(() => {
    const vectors = new Map<string, Int8Array>();
    for (const [line] of file.from(0)) {
      for (const [id, encoded] of Object.entries((line.model === model && line.vectors) || {})) {
        vectors.set(id, new Int8Array(Buffer.from(String(encoded), 'base64')));
      }
    }
    return vectors;
  });

  const episodeIds = () => new Set(memory.recent(Infinity, 'owner').map(({ id }) => id));

  /** Rewrites the file, keeping only this model's vectors for episodes that still exist. */
  function compact(erasedIds?: ReadonlySet<string>) {
    const vectors = cache();
    const ids = episodeIds();
    for (const id of vectors.keys()) if (erasedIds?.has(id) || !ids.has(id)) vectors.delete(id);
    store.write(
      FILE,
      [...vectors].map((entry) => `${JSON.stringify(toRecord([entry]))}\n`).join(''),
    );
  }

  /** Embeds the query, together with the newest episodes that have no vector yet. */
  async function embedQueryAndBacklog(query: string, episodes: Episode[]) {
    const backlog = episodes.filter(({ id }) => !cache().has(id)).reverse();
    const calls = store.readOnly ? 1 : BATCH.calls;
    let queryVector: Int8Array | undefined;

    for (let call = 0; call < calls && (!queryVector || backlog.length > 0); call++) {
      const queryTexts = queryVector ? [] : [query];
      const batch = backlog.splice(0, BATCH.texts - queryTexts.length);
      const vectors = await embed([...queryTexts, ...batch.map(({ text }) => text)]);
      queryVector ??= vectors.shift();

      const newEntries = batch
        .map(({ id }, index): [string, Int8Array] => [id, vectors[index] as Int8Array])
        .filter(([id]) => memory.get(id)); // An episode may have been forgotten during the call.
      for (const entry of newEntries) cache().set(...entry);
      if (newEntries.length > 0 && !store.readOnly) file.post(toRecord(newEntries));
    }
    return queryVector as Int8Array;
  }

  async function recall(query: string, request: RecallRequest) {
    const episodes = request.episodes();
    if (episodes.length === 0) return [];
    if (cooldown && time.now() < cooldown.until) throw cooldown.error;

    const queryVector = await embedQueryAndBacklog(query, episodes).catch((error: unknown) => {
      cooldown = { until: time.now() + COOLDOWN_MS, error };
      throw error;
    });

    // A vector of a different length came from another model with the same name, so it is dropped.
    for (const [id, vector] of cache()) {
      if (vector.length !== queryVector.length) cache().delete(id);
    }
    // No event reports a faded episode, so the file is compacted when most of its vectors are
    // stale.
    const isWriter = !store.readOnly && store.writer()?.pid === process.pid;
    if (isWriter && cache().size > 2 * episodeIds().size) compact();

    return fuseRankings(queryVector, cache(), request);
  }

  memory.use({ recall });
  store.erasers.define({ name: 'vector', records: () => [], remove: compact });
}
