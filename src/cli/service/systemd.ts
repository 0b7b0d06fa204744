// Builds a systemd user unit: its text, its path, and the commands that start it.
import { join } from 'node:path';
import { configFolder, RESTART_SECONDS, type Service } from './definition.ts';

const escapePercent = (text: string) => text.replaceAll('%', '%%');
const quoted = (text: string) => `"${escapePercent(text).replace(/["\\]/g, '\\$&')}"`;
/** systemd expands "$" in the arguments, but not in the program's path. */
const escapeDollar = (arg: string) => arg.replace(/\$/g, '$&$&');
/** systemd reads the path of an environment file as a glob pattern. */
const escapeGlob = (path: string) => escapePercent(path).replace(/[*?[\\]/g, '\\$&');

export function systemd({ name, command: [program = '', ...args], variables, keysFile }: Service) {
  const words = [program, ...args.map(escapeDollar)];

  const unit = `[Unit]
Description=human-harness

[Service]
ExecStart=${words.map(quoted).join(' ')}
${variables.map((entry) => `Environment=${quoted(entry.join('='))}`).join('\n')}
EnvironmentFile=-${escapeGlob(keysFile)}
Restart=on-failure
RestartSec=${RESTART_SECONDS}
# Exit 2 is a mistake in the set-up, which starting again will not mend.
RestartPreventExitStatus=2

[Install]
WantedBy=default.target`;

  return {
    unit,
    file: join(configFolder(), 'systemd', 'user', `${name}.service`),
    startCommands: [
      `systemctl --user daemon-reload && systemctl --user enable --now ${name}`,
      'loginctl enable-linger',
      `journalctl --user -fu ${name}`,
    ],
  };
}
