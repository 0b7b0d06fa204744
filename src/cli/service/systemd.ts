// A user unit for systemd, where it goes, and the commands that start it.
import { join } from 'node:path';
import { configFolder, RESTART_SECONDS, type Service } from './describe.ts';

export function systemd({ name, command: [program = '', ...args], variables, keysFile }: Service) {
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
