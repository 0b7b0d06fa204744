// `hh serve`: serves the panel until Ctrl-C. `hh run --serve` starts it in the same way.
import { execFile } from 'node:child_process';
import { isIP } from 'node:net';
import type { App } from '../boot.ts';
import { isLoopback, parseHttpUrl } from '../lib/address.ts';
import { Fault } from '../lib/fault.ts';
import { CLI } from '../lib/package.ts';
import { t } from '../lib/translate.ts';
import type { Serving } from '../panel/types.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { stopSignal } from './lifecycle.ts';
import { requireService, withService } from './open.ts';
import { print, warn } from './print.ts';

type Address = Pick<Serving, 'port' | 'host' | 'origins'>;

const DEFAULT_PORT = 7666;

function parsePort(given: string): number {
  if (/^\d{1,5}$/.test(given) && Number(given) < 2 ** 16) return Number(given);
  throw new Fault('usage', t`A port is a number up to 65535, or 0 for any; not "${given}".`);
}

function parseOrigin(given: string): string {
  const url = parseHttpUrl(given);
  if (url && url.href === `${url.origin}/`) return url.origin;

  const example = 'https://wren.example.org';
  throw new Fault(
    'usage',
    t`--origin takes an address with no path, such as ${example}; not "${given}".`,
  );
}

export function addressIn({ args, flags, lists }: Input): Address {
  const host = flags.host as string | undefined;
  if (host !== undefined && !isIP(host)) {
    const hint = t`For a name, add --origin http://NAME:PORT.`;
    throw new Fault(
      'usage',
      t`--host takes an IP address of this machine, or 0.0.0.0 for all; not "${host}". ${hint}`,
    );
  }

  const port = parsePort(`${args[0] ?? flags.port ?? DEFAULT_PORT}`);
  return { port, host, origins: lists?.origin?.map(parseOrigin) };
}

/** It runs in a process of its own, because a command may load the plugins a second time. */
function runCommand(home: string, args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [CLI, '--home', home, ...args], (error, stdout, stderr) => {
      const text = (stdout + stderr).replace(/^hh: /gm, '').trim();
      if (error) reject(new Fault('usage', text));
      else resolve(text);
    });
  });
}

/** Starts the panel of a life that was booted with its cards, and prints the links. */
export async function startPanel(ctx: App, input: Input, address: Address) {
  requireService(ctx, 'panel');
  const { panel, persona, time, config } = ctx;

  const served = await panel.serve({
    ...address,
    ask: (request, args) => time.working(askLife(input, request, args)),
    command: (args) => time.working(runCommand(config.paths.home, args)),
  });
  const links = served.links ?? [served.link];

  if (panel.cards.all().length === 0) warn(t`The panel has no cards. See "hh plugins".`);
  print(links.map((link) => persona.locale.commands.status.serving(persona.name, link)).join('\n'));

  const exposed = links
    .map((link) => new URL(link))
    .filter((url) => url.protocol === 'http:' && !isLoopback(url));
  for (const { origin } of exposed) {
    warn(
      t`${origin} is not encrypted. Others on that network could read the token and all that the panel shows. Use a VPN, or HTTPS through a reverse proxy.`,
    );
  }
}

export function run(input: Input) {
  const address = addressIn(input);
  const interrupted = stopSignal();

  async function serve(ctx: App) {
    await startPanel(ctx, input, address);
    print(ctx.persona.locale.commands.status.howToClose);
    await interrupted;
  }
  return withService(input, 'panel', serve, { withCards: true });
}
