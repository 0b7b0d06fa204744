// whisper.cpp's server, which is sent a spoken sentence as Ogg Opus, the format of voice messages.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { boot } from '../../dist/src/index.js';
import { createHome } from '../support/home.js';
import { cached, execute } from './cache.js';
import { freePort, SERVER_ENV, startServer } from './processes.js';
import { check, noteVersion } from './report.js';
import { buildWhisperModel, WHISPER_ID } from './whisper-model.js';

const SENTENCE = 'Please remind me to call my mother tomorrow morning.';
const WORDS = /remind me to call my mother tomorrow morning/i;
/** So that the ledger shows the length in seconds, as cents. */
const USD_PER_MINUTE = 0.6;
/** The threads wait for each other, so a model that takes every core crawls if anything else runs. */
const THREADS = Math.ceil(availableParallelism() / 2);

/** Resolves to the folder with whisper-server and ffmpeg. */
async function install() {
  const folder = await cached('whisper.cpp', (prefix) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    execute('micromamba', [
      'create',
      '--yes',
      '--prefix',
      prefix,
      ...channel,
      'whisper.cpp',
      'ffmpeg',
    ]);
  });

  const record = readdirSync(join(folder, 'conda-meta')).find((file) =>
    file.startsWith('whisper.cpp-'),
  );
  noteVersion('whisper.cpp', `${record.split('-').at(-2)} with ${WHISPER_ID}`);
  return join(folder, 'bin');
}

/** conda-forge has no espeak-ng, so it is taken from PATH, or else unpacked from Debian's packages. */
function synthesise(folder, file) {
  const args = ['-v', 'en-us', '-s', '140', '-w', file, SENTENCE];
  if (spawnSync('espeak-ng', args).status === 0) return;

  const packages = ['espeak-ng', 'espeak-ng-data', 'libespeak-ng1', 'libpcaudio0', 'libsonic0'];
  const { status } = spawnSync('apt-get', ['download', ...packages], { cwd: folder });
  if (status !== 0) throw new Error('espeak-ng is needed, and was not found.');

  const root = join(folder, 'espeak');
  for (const name of readdirSync(folder).filter((one) => one.endsWith('.deb'))) {
    execute('dpkg', ['--extract', join(folder, name), root]);
  }

  const architecture = readdirSync(join(root, 'usr/lib')).find((name) => name.includes('linux'));
  const libraries = join(root, 'usr/lib', architecture);
  const env = {
    LD_LIBRARY_PATH: `${libraries}:${join(folder, '../whisper.cpp/lib')}`,
    ESPEAK_DATA_PATH: libraries,
  };
  execute(join(root, 'usr/bin/espeak-ng'), args, env);
}

/** Resolves to the folder with voice.wav and voice.oga. */
function speak(programs) {
  return cached('speech', (folder) => {
    const [wav, ogg] = ['voice.wav', 'voice.oga'].map((file) => join(folder, file));
    mkdirSync(folder);
    synthesise(folder, wav);
    execute(join(programs, 'ffmpeg'), ['-i', wav, '-c:a', 'libopus', '-b:a', '32k', ogg]);
  });
}

async function startWhisper(programs, model, ...flags) {
  const port = await freePort();
  return startServer({
    name: 'whisper-server',
    program: join(programs, 'whisper-server'),
    args: ['--model', model, '--host', '127.0.0.1', '--port', port, '--threads', THREADS, ...flags],
    env: { PATH: programs + delimiter + SERVER_ENV.PATH },
    port,
    readyPath: '/health',
  });
}

async function withEngine(url, work) {
  const home = createHome({
    engine: { backend: 'offline', transcription: { url, usdPerMinute: USD_PER_MINUTE } },
    web: { enabled: false },
  });
  const ctx = await boot({ home: home.folder });
  try {
    await work(ctx.engine, ctx.budget);
  } finally {
    await ctx.dispose();
    rmSync(home.folder, { recursive: true });
  }
}

export async function run() {
  const programs = await install();
  const model = await buildWhisperModel();
  const speech = await speak(programs);
  const [wav, opus] = ['voice.wav', 'voice.oga'].map((name) => ({
    name,
    bytes: readFileSync(join(speech, name)),
  }));

  const plain = await startWhisper(programs, model);
  await withEngine(`${plain.url}/inference`, async (engine) => {
    await check('without --convert, WAV is transcribed', async () => {
      assert.match(await engine.transcribe(wav), WORDS);
    });
    await check('without --convert, the error for Opus names that flag', () =>
      assert.rejects(engine.transcribe(opus), { message: /--convert/ }),
    );
  });
  await plain.stop();

  const converting = await startWhisper(programs, model, '--convert');
  await withEngine(`${converting.url}/inference`, async (engine, budget) => {
    await check('with --convert, Opus is transcribed, and booked at its real length', async () => {
      assert.match(await engine.transcribe(opus), WORDS);

      const show = ['-v', 'error', '-show_entries', 'format=duration', '-of', 'csv=p=0'];
      const seconds = Number(
        execute(join(programs, 'ffprobe'), [...show, join(speech, opus.name)]),
      );
      assert.equal(Math.round(100 * budget.today().usd), Math.ceil(seconds));
    });
    await check('a damaged recording gets an error with a fix', () =>
      assert.rejects(engine.transcribe({ bytes: opus.bytes.subarray(0, 40) }), {
        message: /could not convert/,
      }),
    );
  });
  await withEngine(`${converting.url}/wrong`, (engine) =>
    check('the error for a wrong address names the setting', () =>
      assert.rejects(engine.transcribe(opus), { message: /engine\.transcription\.url/ }),
    ),
  );
}
