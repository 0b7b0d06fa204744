// Turns a recording into text, with OpenAI's transcription route or whisper.cpp's. Like a call to a
// model, it is written to the ledger before it is sent, and again after it ends.

import type { Context } from '../kernel.ts';
import { isLocal } from '../lib/address.ts';
import { transcriptionKeyVariableOf } from '../lib/credentials.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { oneLine, wellFormed } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';
import { asNonNegative, valueAt } from '../lib/validate.ts';
import type { Settings } from '../runtime/config.ts';
import type { Response as ServerResponse } from '../runtime/net.ts';
import { type AudioFormat, formatOf, longestSeconds } from './audio.ts';
import { costReportedBy } from './backends/chat.ts';
import { costOfFailure } from './pricing.ts';
import { faultFromResponse } from './refusals.ts';
import { noResponseFault, noTextFault, refusedFault } from './transcription-faults.ts';
import type { Recording } from './types.ts';

type Transcription = NonNullable<Settings['engine']['transcription']>;

/** OpenAI's price for whisper-1. It is used for any server that is not local and has no price. */
const DEFAULT_USD_PER_MINUTE = 0.006;
const DEFAULT_MODEL = 'whisper-1';
/** OpenAI's limit for one file. */
const MAX_MEGABYTES = 25;
/** What whisper.cpp writes for silence. */
const SILENCE = '[BLANK_AUDIO]';

const isOpenAiRoute = (url: string) => /\/audio\/transcriptions\/?$/.test(new URL(url).pathname);

/** OpenAI's route needs a model. whisper.cpp has its own, and assumes English unless it is told. */
function fieldsOf({ url, model, language }: Transcription) {
  return isOpenAiRoute(url)
    ? { model: model ?? DEFAULT_MODEL, language }
    : { model, language: language ?? 'auto' };
}

async function encodeForm(settings: Transcription, { bytes }: Recording, format: AudioFormat) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fieldsOf(settings))) {
    if (value) form.set(field, value);
  }
  form.set(
    'file',
    new Blob([Buffer.from(bytes)], { type: format.type }),
    `voice.${format.extension}`,
  );

  const encoded = new Response(form);
  const body = new Uint8Array(await encoded.arrayBuffer());
  return { body, type: encoded.headers.get('content-type') ?? '' };
}

function checkedFormatOf(recording: Recording): AudioFormat {
  if (recording.bytes.length > MAX_MEGABYTES * 1e6) {
    throw new Fault('too-large', t`The recording is over ${MAX_MEGABYTES} MB; send a shorter one.`);
  }

  const format = formatOf(recording);
  if (format && recording.bytes.length > 0) return format;

  const fix = t`send Ogg, WAV, FLAC, MP3, M4A or WebM`;
  throw new Fault('request', t`The recording is empty or in an unknown format; ${fix}.`);
}

export function createTranscriber(ctx: Context) {
  const { net, time, config } = ctx;

  function authorisation(settings: Transcription): Record<string, string> {
    const variable = transcriptionKeyVariableOf(settings);
    const key = variable && net.secret(variable);
    if (key) return { authorization: `Bearer ${key}` };

    const url = new URL(settings.url);
    if (!variable || isLocal(url)) return {};
    throw new Fault('setup', t`${variable} is not set; export it, with your key for ${url.host}.`);
  }

  /** Books the cost that the server reports, or else the length that it reports, or else the worst case. */
  function reserve(settings: Transcription, seconds: number) {
    const url = new URL(settings.url);
    const { usdPerMinute = isLocal(url) ? 0 : DEFAULT_USD_PER_MINUTE } = settings;
    const costOf = (length: number) => (usdPerMinute * length) / 60;

    const model = fieldsOf(settings).model ?? 'whisper.cpp';
    const book = ctx.budget.reserve({ prompt: 'transcribe', model }, costOf(seconds));

    return {
      failed: (error: unknown) =>
        book({ usd: costOfFailure(error) ?? costOf(seconds), outcome: codeOf(error) }),

      answered(body: unknown, headers: ServerResponse['headers'], outcome: string) {
        const heard = asNonNegative(valueAt(body, 'usage', 'seconds') ?? valueAt(body, 'duration'));
        book({ usd: costReportedBy(body, headers) ?? costOf(heard ?? seconds), outcome });
      },
    };
  }

  return async function transcribe(recording: Recording): Promise<string> {
    const settings = config.engine.transcription;
    if (!settings) {
      const fix = t`set engine.transcription.url in config.json`;
      throw new Fault('no-transcription', t`No transcription server is configured; ${fix}.`);
    }

    const { host } = new URL(settings.url);
    const format = checkedFormatOf(recording);
    const { body, type } = await encodeForm(settings, recording, format);
    const headers = { ...authorisation(settings), 'content-type': type };
    const timeoutMs = config.engine.timeoutSeconds * SECOND;

    const booking = reserve(settings, longestSeconds(recording, format));
    const response = await time
      .working(net.request(settings.url, { body, headers, timeoutMs }))
      .catch((error: unknown) => {
        booking.failed(error);
        throw noResponseFault(error);
      });

    const answer = response.json();
    const refusal = faultFromResponse(response, answer, time.now(), net.scrub);
    if (refusal) {
      booking.failed(refusal);
      throw refusedFault(host, refusal, response.body.toString(), format);
    }

    const text = valueAt(answer, 'text');
    booking.answered(answer, response.headers, typeof text === 'string' ? 'ok' : 'invalid');
    if (typeof text !== 'string') throw noTextFault(host);

    return oneLine(wellFormed(text.replaceAll(SILENCE, '')));
  };
}
