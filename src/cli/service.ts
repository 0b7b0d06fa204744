// `hh service`: prints the unit that keeps this life running. Only the unit goes to stdout, so
// that it can be saved with `>`. The keys stay in a file of the owner's, which the unit names.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { locate, PACKAGE, type Paths } from '../ground/home.ts';
import { findPersona } from '../ground/persona.ts';
import { Fault } from '../lib/fault.ts';
import type { Input } from './commands.ts';
import { print } from './print.ts';

interface Service {
  name: string;
  command: string[];
  variables: [name: string, value: string][];
  keysFile: string;
}

/** Long enough that a life which keeps failing neither spins nor meets systemd's start limit. */
const RESTART_SECONDS = 30;

/**
 * launchd reads no environment file and cannot tell one failure from another, so a shell does
 * both. It is given the file, then the command, and turns exit 2 into a clean end.
 */
const LAUNCHER = [
  'set -a; if [ -f "$0" ]; then . "$0"; fi; set +a',
  "trap 'kill $!; wait $!; exit 0' TERM",
  '"$@" & wait $!',
  'code=$?; [ $code -eq 2 ] || exit $code',
].join('; ');

const configFolder = () => resolve(homedir(), process.env.XDG_CONFIG_HOME || '.config');
const forShell = (text: string) =>
  /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
const forXml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function variablesOf(paths: Paths): Service['variables'] {
  const { HH_CONFIG, HH_PERSONA, HH_STATE, PATH = '', LANG, TZ, CLAUDE_CONFIG_DIR } = process.env;
  const isExample = findPersona(paths).folder !== paths.persona;

  return Object.entries({
    HH_HOME: paths.home,
    HH_CONFIG: HH_CONFIG && paths.config,
    HH_PERSONA: HH_PERSONA && (isExample ? HH_PERSONA : paths.persona),
    HH_STATE: HH_STATE && paths.state,
    PATH: [...new Set(PATH.split(delimiter).filter(isAbsolute))].join(delimiter),
    LANG,
    TZ,
    CLAUDE_CONFIG_DIR,
  }).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

function describe(home: string | undefined): Service {
  const paths = locate(home);
  if (home && !existsSync(paths.home))
    throw new Fault('usage', `There is no folder ${paths.home}.`);

  // Each life but the default one gets a name of its own, so that several can be installed.
  const isDefault = !(home || process.env.HH_HOME || process.env.HH_STATE);
  const mark = createHash('sha256').update(paths.state).digest('hex').slice(0, 6);
  const name = isDefault ? 'human-harness' : `human-harness-${mark}`;

  const command = [process.execPath, join(PACKAGE, 'bin', 'cli.js'), 'run'];
  const variables = variablesOf(paths);
  const keysFile = join(configFolder(), 'human-harness', `${name}.env`);

  const unfit = [...command, ...variables.flat(), keysFile].find((text) => /\p{Cc}/u.test(text));
  if (unfit) {
    const cause = `${JSON.stringify(unfit)} has a control character, which a unit cannot hold.`;
    throw new Fault('setup', `${cause} Rename it.`);
  }
  return { name, command, variables, keysFile };
}

function systemd({ name, command: [program = '', ...args], variables, keysFile }: Service) {
  const literal = (text: string) => text.replaceAll('%', '%%');
  const quoted = (text: string) => `"${literal(text).replace(/["\\]/g, '\\$&')}"`;
  // Only in arguments does "$" start a variable, and only the file's name is taken as a pattern.
  const words = [program, ...args.map((arg) => arg.replace(/\$/g, '$&$&'))];

  const unit = `[Unit]
Description=human-harness

[Service]
ExecStart=${words.map(quoted).join(' ')}
${variables.map((entry) => `Environment=${quoted(entry.join('='))}`).join('\n')}
EnvironmentFile=-${literal(keysFile).replace(/[*?[\\]/g, '\\$&')}
Restart=on-failure
RestartSec=${RESTART_SECONDS}
# Exit 2 is a mistake in the set-up, which starting again will not mend.
RestartPreventExitStatus=2

[Install]
WantedBy=default.target`;

  return {
    unit,
    file: join(configFolder(), 'systemd', 'user', `${name}.service`),
    start: [
      `systemctl --user daemon-reload && systemctl --user enable --now ${name}`,
      'loginctl enable-linger',
      `journalctl --user -fu ${name}`,
    ],
  };
}

function launchd({ name, command, variables, keysFile }: Service) {
  const string = (text: string) => `<string>${forXml(text)}</string>`;
  const file = join(homedir(), 'Library', 'LaunchAgents', `${name}.plist`);
  const log = join(homedir(), 'Library', 'Logs', `${name}.log`);

  const unit = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN"
  "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(name)}
  <key>ProgramArguments</key>
  <array>
    ${['/bin/sh', '-c', LAUNCHER, keysFile, ...command].map(string).join('\n    ')}
  </array>
  <key>EnvironmentVariables</key>
  <dict>
    ${variables.map(([key, value]) => `<key>${key}</key>${string(value)}`).join('\n    ')}
  </dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>ThrottleInterval</key><integer>${RESTART_SECONDS}</integer>
  <key>StandardOutPath</key>${string(log)}
  <key>StandardErrorPath</key>${string(log)}
</dict>
</plist>`;

  const start = [`launchctl bootstrap gui/$(id -u) ${forShell(file)}`, `tail -f ${forShell(log)}`];
  return { unit, file, start };
}

function managerFor(flags: Input['flags']) {
  if (flags.systemd && flags.launchd)
    throw new Fault('usage', 'Give --systemd or --launchd, not both.');
  if (flags.launchd || (!flags.systemd && process.platform === 'darwin')) return launchd;
  if (flags.systemd || process.platform === 'linux') return systemd;

  throw new Fault('usage', 'This system has neither systemd nor launchd. Name one with its flag.');
}

export function run({ home, flags }: Input) {
  const service = describe(home);
  const { unit, file, start } = managerFor(flags)(service);
  const keys = forShell(service.keysFile);

  print(unit);
  process.stderr.write(`
1. Put your keys in this file, one NAME=value a line, such as OPENROUTER_API_KEY=…
     mkdir -p ${forShell(dirname(service.keysFile))} ${forShell(dirname(file))}
     touch ${keys} && chmod 600 ${keys}
2. Save the unit, by giving this command again with
     > ${forShell(file)}
3. Start it, and follow its story:
     ${start.join('\n     ')}
`);
}
