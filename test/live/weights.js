// Downloads the model's files from Hugging Face.
import { createWriteStream, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { cached } from './cache.js';

/** Any instruct model in safetensors that Ollama can import. */
export const MODEL_ID = process.env.HH_LIVE_MODEL || 'HuggingFaceTB/SmolLM2-135M-Instruct';

/** The name under which every server offers it. */
export const MODEL = MODEL_ID.toLowerCase().replace('/', '-');

const HUB = process.env.HF_ENDPOINT || 'https://huggingface.co';

/** The weights, the config and the tokenizer, without the copies in other formats. */
const NEEDED = /^(?:[\w.-]+\.safetensors|[\w.]*(?:config|token|index)[\w.]*\.(?:json|model))$/;

async function get(path) {
  const response = await fetch(`${HUB}/${path}`);
  if (!response.ok) throw new Error(`${HUB}/${path} answered ${response.status}.`);
  return response;
}

export function downloadWeights() {
  return cached(`weights-${MODEL}`, async (folder) => {
    const { siblings } = await (await get(`api/models/${MODEL_ID}`)).json();
    const files = siblings.map(({ rfilename }) => rfilename).filter((file) => NEEDED.test(file));

    mkdirSync(folder);
    for (const file of files) {
      const { body } = await get(`${MODEL_ID}/resolve/main/${file}`);
      await pipeline(body, createWriteStream(join(folder, file)));
    }
  });
}
