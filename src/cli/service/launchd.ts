// Builds a launchd agent: its text, its path, and the commands that start it.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { shellQuote } from '../print.ts';
import { RESTART_SECONDS, type Service } from './definition.ts';

/**
 * A shell script that loads the keys file ($0), runs the command, and turns exit code 2 into 0.
 * launchd itself reads no environment file, and restarts after any exit code but 0.
 */
const LAUNCHER = [
  'set -a; if [ -f "$0" ]; then . "$0"; fi; set +a',
  "trap 'kill $!; wait $!; exit 0' TERM",
  '"$@" & wait $!',
  'code=$?; [ $code -eq 2 ] || exit $code',
].join('; ');

const escapeXml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export function launchd({ name, command, variables, keysFile }: Service) {
  const string = (text: string) => `<string>${escapeXml(text)}</string>`;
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

  const startCommands = [
    `launchctl bootstrap gui/$(id -u) ${shellQuote(file)}`,
    `tail -f ${shellQuote(log)}`,
  ];
  return { unit, file, startCommands };
}
