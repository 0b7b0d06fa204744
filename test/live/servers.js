// The three real model servers, each with the same model and with its own outside traffic turned off.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { cached, execute } from './cache.js';
import { fromCondaForge, fromPyPi } from './install.js';
import { freePort, SERVER_ENV, SERVER_HOME, startServer } from './processes.js';
import { noteVersion } from './report.js';
import { downloadWeights, MODEL, MODEL_ID } from './weights.js';

/** Every server's context window, in tokens. */
export const WINDOW = 4096;

/** The threads wait for each other, so a model that takes every core crawls if anything else runs. */
const THREADS = Math.ceil(availableParallelism() / 2);

/** The builds for a graphics card are gigabytes larger. */
const CPU_BUILD = process.platform === 'linux' ? 'cpu*' : undefined;

/** The keys that llama-server and LiteLLM are started with. Ollama has none. */
export const LLAMA_KEY = 'live-test-key-of-llama-server';
export const LITELLM_KEY = 'sk-live-test-key-of-litellm';

/** What LiteLLM is told that the model costs, in USD for a token. */
const PRICE = { input_cost_per_token: 0.000001, output_cost_per_token: 0.000004 };

/** LiteLLM fetches each of these, unless a variable tells it to use its own copy. */
const REMOTE_LISTS = [
  'MODEL_COST_MAP',
  'ANTHROPIC_BETA_HEADERS',
  'AUTOROUTER_PRESETS',
  'BLOG_POSTS',
  'POLICY_TEMPLATES',
];

async function serveOllama(models) {
  const { program, version } = await fromCondaForge('ollama', { build: CPU_BUILD });
  const port = await freePort();
  const env = {
    OLLAMA_HOST: `127.0.0.1:${port}`,
    OLLAMA_MODELS: models,
    OLLAMA_CONTEXT_LENGTH: `${WINDOW}`,
    OLLAMA_FLASH_ATTENTION: '1',
    OLLAMA_NO_CLOUD: '1',
  };

  noteVersion('Ollama', version);
  const args = ['serve'];
  const server = await startServer({ name: 'ollama', program, args, env, port, readyPath: '/' });
  return { ...server, ollama: (...given) => execute(program, given, { ...SERVER_ENV, ...env }) };
}

/** Has Ollama convert the weights. Resolves to its folder of models. */
function importModel() {
  noteVersion('model', MODEL_ID);

  return cached(`models-${MODEL}`, async (models) => {
    const modelfile = join(models, 'Modelfile');
    mkdirSync(models);
    writeFileSync(
      modelfile,
      `FROM "${await downloadWeights()}"\nPARAMETER num_thread ${THREADS}\n`,
    );

    const server = await serveOllama(models);
    // At 8 bits it writes several times as fast as at 16.
    server.ollama('create', MODEL, '--file', modelfile, '--quantize', 'q8_0');
    await server.stop();
  });
}

/** Ollama keeps the converted weights as a GGUF file, which llama-server can load too. */
async function findGguf() {
  const models = await importModel();
  const manifest = join(models, 'manifests', 'registry.ollama.ai', 'library', MODEL, 'latest');
  const { layers } = JSON.parse(readFileSync(manifest, 'utf8'));
  const { digest } = layers.find(({ mediaType }) => mediaType.endsWith('.model'));
  return join(models, 'blobs', digest.replace(':', '-'));
}

export const startOllama = async () => serveOllama(await importModel());

export async function startLlamaServer() {
  const { program, version } = await fromCondaForge('llama.cpp', {
    program: 'llama-server',
    build: CPU_BUILD,
  });
  const gguf = await findGguf();
  const port = await freePort();
  const args = [
    ['--model', gguf, '--alias', MODEL],
    ['--host', '127.0.0.1', '--port', port, '--api-key', LLAMA_KEY],
    ['--ctx-size', `${WINDOW}`, '--parallel', '1', '--threads', `${THREADS}`],
    // Without a penalty, a tiny model often repeats itself up to the output limit.
    ['--repeat-penalty', '1.1'],
    // conda-forge's x86 build has no F16C instructions, so a cache of 16-bit floats is slow.
    ['--cache-type-k', 'q8_0', '--cache-type-v', 'q8_0'],
    '--offline',
  ].flat();

  noteVersion('llama-server', version);
  return startServer({ name: 'llama-server', program, args, port, readyPath: '/health' });
}

/** Starts LiteLLM in front of a running llama-server. */
export async function startLiteLlm(upstream) {
  const { program, version } = await fromPyPi('litellm', { extras: 'proxy' });
  const route = { model: `openai/${MODEL}`, api_base: `${upstream.url}/v1`, api_key: LLAMA_KEY };
  const settings = {
    model_list: [{ model_name: MODEL, litellm_params: { ...route, ...PRICE } }],
    general_settings: { master_key: LITELLM_KEY },
    litellm_settings: { disable_hf_tokenizer_download: true },
  };

  // JSON is valid YAML.
  const config = join(SERVER_HOME, 'litellm.yaml');
  writeFileSync(config, JSON.stringify(settings));

  const port = await freePort();
  const args = ['--config', config, '--host', '127.0.0.1', '--port', port, '--telemetry', 'False'];
  const env = Object.fromEntries(REMOTE_LISTS.map((list) => [`LITELLM_LOCAL_${list}`, 'True']));

  noteVersion('LiteLLM', version);
  return startServer({
    name: 'litellm',
    program,
    args,
    env,
    port,
    readyPath: '/health/liveliness',
  });
}
