// Words each failure of a transcription as one sentence with its cause and its fix, for a chat.

import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { AudioFormat } from './audio.ts';

const LATER = t`send the recording again later`;
const CHECK_SETTINGS = t`check engine.transcription.url and engine.transcription.model`;

/** By the fault's code: what the server did, and what to do about it. */
const REFUSALS: Record<string, [string, string]> = {
  key: [t`refused the API key`, t`check the variable that engine.transcription.keyVariable names`],
  forbidden: [t`forbade the request`, t`check the key's permissions and your region`],
  region: [t`does not serve your region`, t`set another server in engine.transcription.url`],
  model: [t`has no such address or model`, CHECK_SETTINGS],
  quota: [t`says the quota is spent`, t`add credit, or raise the key's limit`],
  rate: [t`is limiting the rate of calls`, LATER],
  context: [t`found the recording too long`, t`send a shorter one`],
  filtered: [t`refused the recording by its content filter`, t`write the message instead`],
  server: [t`failed`, LATER],
};
const OTHER_REFUSAL = [
  t`rejected the recording`,
  t`check engine.transcription, or send another format`,
];

/** By the fault's code: what to do when no response came. */
const NO_RESPONSE: Record<string, string> = {
  unreachable: t`start the server, or check engine.transcription.url`,
  timeout: t`send a shorter recording, or raise engine.timeoutSeconds`,
  dropped: LATER,
  'too-large': CHECK_SETTINGS,
};

/** What whisper.cpp answers to a format that it cannot decode. Older builds send it with the status 200. */
const CANNOT_DECODE = /^Invalid request$|failed to read (?:audio|WAV)/;
const CANNOT_CONVERT = /FFmpeg conversion failed/;

export function noResponseFault(error: unknown): unknown {
  const code = codeOf(error);
  const fix = NO_RESPONSE[code];
  return fix ? new Fault(code, t`The transcription server ${messageOf(error)}; ${fix}.`) : error;
}

/** `refusal` is the response as the engine reads it for any model, and `body` is its text. */
export function refusedFault(host: string, refusal: Fault, body: string, format: AudioFormat) {
  const server = t`The transcription server ${host}`;
  const said = refusal.details.serverText || body.trim();

  if (CANNOT_DECODE.test(said)) {
    const fix = t`install ffmpeg there and start whisper-server with --convert`;
    return new Fault('request', t`${server} cannot read this .${format.extension} file; ${fix}.`);
  }
  if (CANNOT_CONVERT.test(said)) {
    const fix = t`send it again, or check its ffmpeg`;
    return new Fault('request', t`${server} could not convert the recording; ${fix}.`);
  }

  const [cause, fix] = REFUSALS[refusal.code] ?? OTHER_REFUSAL;
  return new Fault(refusal.code, `${server} ${cause} (${refusal.details.reason}); ${fix}.`);
}

export const noTextFault = (host: string) =>
  new Fault(
    'server',
    t`The transcription server ${host} answered with no text; ${CHECK_SETTINGS}.`,
  );
