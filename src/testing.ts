// `human-harness/testing`: a life for a plugin's tests. Like `api.ts`, it is kept in every later release.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import type { App, BackendRequest, Outcome, Plugin } from './api.ts';
import { assemble } from './boot.ts';
import type { Context } from './kernel.ts';
import { Fault } from './lib/fault.ts';
import { writeText } from './lib/files.ts';
import { didYouMean } from './lib/text.ts';
import { createFailures } from './loop/failures.ts';
import { runStep } from './loop/step.ts';
import { pluginIn } from './plugin-loader/files.ts';
import { describeProblem } from './plugin-loader/loader.ts';
import { locate } from './runtime/paths.ts';
import type { Transport } from './runtime/transport.ts';

export interface TestOptions {
  /** The plugins to test, each as `import * as plugin` gives it. */
  plugins?: readonly Plugin[];
  /** As config.json. The model is always the scripted one, and no channel is called. */
  config?: object;
  /** As persona.json. By default it is named Test, and lives in UTC. */
  persona?: object;
  /** More files for the home, by relative path, such as a plugin's data or `persona/self.md`. */
  files?: Record<string, string>;
  /** An ISO time, with its offset. The default is Monday, 2027-03-01T08:00:00Z. */
  start?: string;
  /** The same seed and start give the same life. */
  seed?: string;
  /** Answers every web request, in place of the simulated web. Returning nothing gives a 404. */
  web?(request: TestRequest): TestResponse | undefined | Promise<TestResponse | undefined>;
}

export interface TestRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

export interface TestResponse {
  /** The default is 200. */
  status?: number;
  /** By their names in lower case. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
}

export interface TestLife {
  /** Every service. */
  ctx: App;
  /** The temporary home, which commands can read with `--home DIR --dry` after `ctx.store.commit()`. */
  home: string;
  /** The model's answers, by prompt name. Set them at any time. Other prompts are answered as in `hh dry`. */
  answers: Record<string, object | ((request: BackendRequest) => object | undefined)>;
  /** What the model has been asked, oldest first. */
  prompts: BackendRequest[];
  /** Runs this act now, whatever its affordance, and applies its outcome. Rejects if it throws or is refused. */
  act(name: string): Promise<Outcome>;
  /** Moves the clock, and lives through that time. Rejects if a plugin failed meanwhile. */
  advance(ms: number): Promise<void>;
  /** Stops the life, and removes its home. */
  dispose(): Promise<void>;
}

/** How `config.blame` starts a message. */
const isAboutPlugin = (message: string) => message.startsWith('Plugin ');

function writeHome(home: string, { config = {}, persona, files }: TestOptions) {
  const all = {
    'config.json': JSON.stringify(config),
    'persona/persona.json': JSON.stringify({ name: 'Test', timezone: 'UTC', ...persona }),
    ...files,
  };

  for (const [name, text] of Object.entries(all)) {
    const path = resolve(home, name);
    if (!path.startsWith(home + sep)) throw new Fault('usage', `"${name}" is outside the home.`);
    writeText(path, text, 'w', false);
  }
}

function transportOf(web: NonNullable<TestOptions['web']>): Transport {
  return async ({ url, method, headers, body }) => {
    const response = (await web({ url, method, headers, body })) ?? { status: 404 };
    const { status = 200, headers: answered = {} } = response;
    return { status, headers: answered, body: Buffer.from(response.body ?? '') };
  };
}

function simulationOf({ start = '2027-03-01T08:00:00Z', seed = 'test', web }: TestOptions) {
  if (Number.isNaN(Date.parse(start))) {
    throw new Fault(
      'usage',
      `"start" must be a time such as 2027-03-09T08:00:00Z, not "${start}".`,
    );
  }
  return { seed, start: Date.parse(start), web: web && transportOf(web) };
}

/** Runs the act as the loop would, but passes on what the loop would only record. */
async function perform(ctx: Context, name: string): Promise<Outcome> {
  const act = ctx.acts.get(name);
  if (!act) {
    const names = ctx.acts.all().map((one) => one.name);
    throw new Fault('usage', `There is no act "${name}".${didYouMean(name, names)}`);
  }

  let outcome: Outcome | undefined;
  let thrown: unknown;
  const failures = { ...createFailures(ctx), record: (_: unknown, why: unknown) => (thrown = why) };
  const stopListening = ctx.on('act/result', ({ act: _, ...result }) => {
    outcome = result;
  });
  const failure = await runStep(ctx, { act, candidates: [] }, failures).finally(stopListening);

  if (outcome && (!failure || outcome.ok === false)) return outcome;
  throw thrown ?? new Fault(`${failure}`, `The act "${name}" did not finish: ${failure}.`);
}

async function openLife(home: string, options: TestOptions): Promise<TestLife> {
  const answers: TestLife['answers'] = {};
  const prompts: BackendRequest[] = [];
  /** The faults of plugins during the present `act` or `advance`. */
  let faults: string[] | undefined = [];

  function script(request: BackendRequest) {
    prompts.push(request);
    const answer = answers[request.name];
    return typeof answer === 'function' ? answer(request) : answer;
  }

  function warn(message: string) {
    if (faults && isAboutPlugin(message)) faults.push(message);
    else console.error(`hh: ${message}`);
  }

  async function failingOnFaults<T>(work: () => Promise<T>): Promise<T> {
    const seen: string[] = [];
    faults = seen;
    const result = await work().finally(() => (faults = undefined));

    if (seen.length > 0) throw new Fault('plugin', [...new Set(seen)].join('\n'));
    return result;
  }

  writeHome(home, options);
  const { ctx, plugins } = await assemble({
    // The HH_ variables are ignored, because they may name a real life.
    paths: locate(home, {}),
    simulation: simulationOf(options),
    plugins: options.plugins?.map(pluginIn),
    script,
    warn,
    repeatsWarnings: true,
  });
  faults = undefined;

  const problems = plugins.flatMap((one) => (one.file && describeProblem(one)) || []);
  if (problems.length > 0) {
    await ctx.dispose();
    throw new Fault('plugin', problems.join('\n'));
  }
  ctx.on('health/problem', ({ message }) => void (isAboutPlugin(message) && faults?.push(message)));

  async function advance(ms: number) {
    if (!Number.isFinite(ms) || ms < 0) {
      throw new Fault('usage', `"advance" takes milliseconds, from 0 up, not ${ms}.`);
    }

    const end = ctx.time.now() + ms;
    await failingOnFaults(() => ctx.life.live({ until: () => end }));
  }

  return {
    ctx: ctx as unknown as App,
    home,
    answers,
    prompts,
    act: (name) => failingOnFaults(() => perform(ctx, name)),
    advance,
    dispose: () => ctx.dispose().finally(() => rmSync(home, { recursive: true, force: true })),
  };
}

/** Starts a simulated life in a new temporary home. Rejects if a plugin fails to load, or waits. */
export async function testLife(options: TestOptions = {}): Promise<TestLife> {
  const home = mkdtempSync(join(resolve(tmpdir()), 'hh-test-'));

  try {
    return await openLife(home, options);
  } catch (error) {
    rmSync(home, { recursive: true, force: true });
    throw error;
  }
}
