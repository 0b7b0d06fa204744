// `hh serve`: serves the mind panel until Ctrl-C.

import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { stopSignal } from './lifecycle.ts';
import { withService } from './open.ts';
import { print, warn } from './print.ts';

const DEFAULT_PORT = 7666;

function parsePort(given = `${DEFAULT_PORT}`): number {
  if (/^\d{1,5}$/.test(given) && Number(given) < 2 ** 16) return Number(given);
  throw new Fault('usage', t`A port is a number up to 65535, or 0 for any; not "${given}".`);
}

export function run(input: Input) {
  const port = parsePort(input.args[0]);
  const interrupted = stopSignal();

  return withService(
    input,
    'panel',
    async ({ panel, persona, time }) => {
      const { link } = await panel.serve({
        port,
        ask: (request, args) => time.working(askLife(input, request, args)),
      });

      if (panel.cards.all().length === 0) warn(t`The panel has no cards. See "hh plugins".`);
      print(persona.locale.commands.status.serving(persona.name, link));
      await interrupted;
    },
    { withCards: true },
  );
}
