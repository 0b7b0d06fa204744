// `hh prompt`: prints the identity prompt that a model gets, for the owner or for another listener.
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { withService } from './open.ts';
import { show, warn } from './print.ts';
import { listenerOf } from './values.ts';

export function run(input: Input) {
  const listener = listenerOf(input.flags.as);

  return withService(input, 'voice', async ({ voice }) => {
    const parts = await voice.parts(listener);
    const text = await voice.identity(listener);
    show(input.flags.json, { listener, text, parts }, () => text);

    for (const { name, budget, cutBytes } of parts.filter((part) => part.cutBytes > 0)) {
      warn(t`The part "${name}" is ${cutBytes} bytes over its budget of ${budget}, and was cut.`);
    }
  });
}
