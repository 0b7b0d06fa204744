// A backend with no server. Each request waits as a file until someone writes the answer beside it.

import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import {
  listFolder,
  makeFolder,
  PRIVATE_FILE,
  withDiskFaults,
  writeText,
} from '../../lib/files.ts';
import { startTimeOf } from '../../lib/process.ts';
import * as s from '../../lib/schema.ts';
import { countTokens } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { isRecord, parseJson } from '../../lib/validate.ts';
import { waitForFile } from '../../lib/wait-for-file.ts';
import { FREE } from '../pricing.ts';
import { MANUAL_REQUESTS } from '../state.ts';
import type { Backend, BackendRequest } from '../types.ts';

const OPTIONS = s.object({ folder: s.optional(s.string({ minLength: 1 })) });

/** PID-NUMBER-PROMPT.request.txt, and the same with .answer.json, or with .1.png for a picture. */
const FILE_NAME =
  /^(\d+)-\d+-[\w-]+\.(?:request\.txt|answer\.json|\d+\.(?:jpeg|png|gif|webp|bin))$/;

/** Counts across every life in this process, because several may share a folder. */
let requestCount = 0;

const extensionOf = (type: string) => /^image\/(jpeg|png|gif|webp)$/.exec(type)?.[1] ?? 'bin';

function describe(request: BackendRequest, answerFile: string, imageFiles: string[]) {
  const { name, tier, system, text, schema } = request;
  const sections = [
    `Prompt "${name}", for the ${tier} model. Write the answer to ${answerFile} in this folder.`,
    system && `=== system ===\n${system}`,
    `=== user ===\n${text}`,
    imageFiles.length > 0 && `=== pictures, in this folder ===\n${imageFiles.join('\n')}`,
    `=== JSON Schema of the answer ===\n${JSON.stringify(schema)}`,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

/** Removes the files of processes that were killed, for which no answer is awaited. */
function removeAbandoned(folder: string) {
  for (const file of listFolder(folder)) {
    const pid = Number(FILE_NAME.exec(file)?.[1]);
    if (pid && !startTimeOf(pid)) rmSync(join(folder, file), { force: true });
  }
}

export interface ManualOptions {
  /** The real home. A simulation has a scratch one, where nobody would look for the requests. */
  home?: string;
}

export function manual({ config, time, emit }: Context, given: ManualOptions = {}): Backend {
  const { home, state } = { ...config.paths, ...given };
  const options = config.options('manual', OPTIONS);
  const folder = options.folder ? resolve(home, options.folder) : join(state, MANUAL_REQUESTS.file);
  let isPrepared = false;

  function prepare() {
    isPrepared = true;
    removeAbandoned(folder);

    const message = t`Each model request waits in ${folder} until you write its answer there.`;
    emit('health/problem', { since: time.iso(), message });
  }

  async function call(request: BackendRequest) {
    const number = `${++requestCount}`.padStart(4, '0');
    const stem = join(folder, `${process.pid}-${number}-${request.name.replace(/[^\w-]/g, '_')}`);
    const requestPath = `${stem}.request.txt`;
    const answerPath = `${stem}.answer.json`;
    const images = (request.images ?? []).map(({ type, bytes }, index) => ({
      path: `${stem}.${index + 1}.${extensionOf(type)}`,
      bytes,
    }));
    const imagePaths = images.map(({ path }) => path);
    const imageFiles = imagePaths.map((path) => basename(path));

    // The request is renamed into place, so that nobody reads half of it.
    withDiskFaults(folder, () => {
      if (!isPrepared) prepare();
      makeFolder(folder);
      for (const { path, bytes } of images) writeFileSync(path, bytes, { mode: PRIVATE_FILE });

      writeText(`${stem}.next`, describe(request, basename(answerPath), imageFiles), 'w', false);
      renameSync(`${stem}.next`, requestPath);
    });

    const isJson = (text: string) => isRecord(parseJson(text));
    const text = await waitForFile(answerPath, isJson, time.stopping).finally(() => {
      for (const path of [requestPath, answerPath, ...imagePaths]) rmSync(path, { force: true });
    });
    if (text === undefined) throw new Fault('stopped', t`The life is stopping.`);

    return { text, input: countTokens(request.system + request.text), output: countTokens(text) };
  }

  return {
    name: 'manual',
    hasNoTimeout: true,
    describe: async () => ({ price: FREE }),
    takesImages: async () => true,
    call,
  };
}
