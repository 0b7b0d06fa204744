// Converts Whisper from Hugging Face's safetensors to the file that whisper.cpp reads.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from './cache.js';

export const WHISPER_ID = 'openai/whisper-tiny';

const HUB = process.env.HF_ENDPOINT || 'https://huggingface.co';
const GGML_MAGIC = 0x67676d6c;

/** The fields of config.json, in the order of the file's header. */
const HEADER = [
  'vocab_size',
  ...['max_source_positions', 'd_model', 'encoder_attention_heads', 'encoder_layers'],
  ...['max_target_positions', 'd_model', 'decoder_attention_heads', 'decoder_layers'],
  'num_mel_bins',
];

/** Applied in order, these turn a tensor's name into whisper.cpp's. */
const RENAMINGS = [
  [/^model\./, ''],
  ['.layers.', '.blocks.'],
  ['encoder.layer_norm', 'encoder.ln_post'],
  ['final_layer_norm', 'mlp_ln'],
  [/([._])layer_norm/, '$1ln'],
  ['self_attn', 'attn'],
  ['encoder_attn', 'cross_attn'],
  ['q_proj', 'query'],
  ['k_proj', 'key'],
  ['v_proj', 'value'],
  ['out_proj', 'out'],
  ['fc1', 'mlp.0'],
  ['fc2', 'mlp.2'],
  ['embed_positions.weight', 'positional_embedding'],
  ['embed_tokens', 'token_embedding'],
];

const integers = (...values) => Buffer.from(Int32Array.from(values).buffer);

async function download(file) {
  const url = `${HUB}/${WHISPER_ID}/resolve/main/${file}`;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

const downloadJson = async (file) => JSON.parse(await download(file));

/** vocab.json writes each byte that cannot be printed as a character from U+0100 on. */
function encodeVocabulary(vocabulary) {
  const isPrintable = (byte) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  const unprintable = [...Array(256).keys()].filter((byte) => !isPrintable(byte));
  const byteOf = (character) =>
    unprintable[character.codePointAt(0) - 256] ?? character.codePointAt(0);

  const tokens = Object.keys(vocabulary)
    .sort((a, b) => vocabulary[a] - vocabulary[b])
    .map((token) => Buffer.from([...token].map(byteOf)));
  return [integers(tokens.length), ...tokens.flatMap((token) => [integers(token.length), token])];
}

/** Turns the bits of a 32-bit float into those of a 16-bit one. A number below 2^-14 becomes 0. */
function toHalf(bits) {
  const magnitude = (((bits & 0x7fffffff) + 0x1000) >>> 13) - ((127 - 15) << 10);
  return ((bits >>> 16) & 0x8000) | (magnitude < 0x400 ? 0 : magnitude);
}

function encodeTensors(file) {
  const dataStart = 8 + Number(file.readBigUInt64LE());
  const tensors = Object.entries(JSON.parse(file.subarray(8, dataStart)));

  return tensors
    .filter(([name]) => name.startsWith('model.'))
    .flatMap(
      ([
        source,
        {
          shape,
          data_offsets: [start, end],
        },
      ]) => {
        const name = RENAMINGS.reduce((text, pair) => text.replace(...pair), source);
        const sizes = /conv\d\.bias/.test(name) ? [1, ...shape] : shape.toReversed();
        const isHalf = shape.length > 1 && !name.endsWith('positional_embedding');

        const floats = new Uint32Array(
          Uint8Array.from(file.subarray(dataStart + start, dataStart + end)).buffer,
        );
        const data = isHalf ? new Uint16Array(floats.map(toHalf)) : floats;
        return [
          integers(sizes.length, name.length, isHalf, ...sizes),
          Buffer.from(name),
          Buffer.from(data.buffer),
        ];
      },
    );
}

/** Resolves to the model's file. */
export async function buildWhisperModel() {
  const folder = await cached('whisper-tiny', async (target) => {
    const config = await downloadJson('config.json');
    const { mel_filters: filters } = await downloadJson('preprocessor_config.json');
    const hasHalfFloats = 1;

    const parts = [
      integers(GGML_MAGIC, ...HEADER.map((field) => config[field]), hasHalfFloats),
      integers(filters.length, filters[0].length),
      Buffer.from(Float32Array.from(filters.flat()).buffer),
      ...encodeVocabulary(await downloadJson('vocab.json')),
      ...encodeTensors(await download('model.safetensors')),
    ];
    mkdirSync(target);
    writeFileSync(join(target, 'model.bin'), Buffer.concat(parts));
  });
  return join(folder, 'model.bin');
}
