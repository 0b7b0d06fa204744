// A home whose PATH holds nothing but a stand-in for `claude`, so a real one can never be run.
import { chmodSync, existsSync } from 'node:fs';
import { homeFor } from './home.js';
import { ANSWERS } from './servers.js';

/** The stand-in's whole program. It records how it was run, then does what `play.json` says. */
async function play(folder) {
  const fs = await import('node:fs');
  const { spawn } = await import('node:child_process');
  const args = process.argv.slice(2);
  const after = (flag) => args[args.indexOf(flag) + 1];
  const { answers, hang, stderr, result } = JSON.parse(fs.readFileSync(`${folder}/play.json`));

  if (hang) process.on('SIGTERM', () => {});
  const child = hang && spawn(process.execPath, ['-e', 'setTimeout(() => {}, 30000)']);
  const call = {
    args,
    env: process.env,
    cwd: process.cwd(),
    files: fs.readdirSync('.'),
    system: fs.readFileSync(after('--system-prompt-file'), 'utf8'),
    stdin: fs.readFileSync(0, 'utf8'),
    pids: [process.pid, child?.pid],
  };
  fs.appendFileSync(`${folder}/calls.jsonl`, `${JSON.stringify(call)}\n`);
  if (hang) return;

  process.exitCode = stderr || result?.is_error ? 1 : 0;
  if (stderr) return console.error(stderr);

  const keys = [...call.stdin.matchAll(/^- "(\w+)":/gm)].map(([, key]) => key);
  const answer = answers.find((one) => keys.every((key) => key in one));
  const usage = { input_tokens: 5, cache_read_input_tokens: 900, cache_creation_input_tokens: 95 };
  const said = args.includes('--json-schema')
    ? { result: '', structured_output: answer }
    : { result: JSON.stringify(answer) };

  console.log(
    JSON.stringify({
      ...{ type: 'result', subtype: 'success', is_error: false, total_cost_usd: 0.25 },
      usage: result?.is_error ? { input_tokens: 0 } : { ...usage, output_tokens: 40 },
      ...(result ?? said),
    }),
  );
}

export function claudeHome(t, engine, variables) {
  const home = homeFor(t, { engine: { backend: 'claude-cli', ...engine } }, variables);
  const folder = home.path('bin');
  const reply = { ...ANSWERS.reply, intends: [], danger: false };
  const answers = [{ ok: true }, reply, ...Object.values(ANSWERS)];
  const plays = (part) => home.write('bin/play.json', { answers, ...part });

  home.env.PATH = folder;
  home.write('bin/claude', `#!${process.execPath}\n(${play})(${JSON.stringify(folder)});\n`);
  chmodSync(home.path('bin/claude'), 0o755);
  plays();

  const calls = () => (existsSync(home.path('bin/calls.jsonl')) ? home.log('calls', 'bin') : []);
  return { ...home, plays, calls };
}
