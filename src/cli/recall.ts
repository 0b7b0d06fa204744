// `hh recall`: searches its memory, and changes nothing by looking.
import type { Episode } from '../features/memory/state.ts';
import type { Input } from './commands.ts';
import { withService } from './open.ts';
import { hanging, show } from './print.ts';
import { countOf, listenerOf } from './values.ts';

const episodeLine = ({ id, at, who, text }: Episode) =>
  hanging(`${id}  ${at.slice(0, 10)}  `, who ? `${who}: ${text}` : text);

export function run(input: Input) {
  const { args, flags } = input;
  const options = { limit: countOf(flags.limit, '--limit', 1000), audience: listenerOf(flags.as) };

  return withService(input, 'memory', async ({ memory, persona }) => {
    show(
      flags.json,
      await memory.recall(args.join(' '), options),
      (episodes) =>
        episodes.map(episodeLine).join('\n') || persona.locale.commands.mind.nothingRecalled,
    );
  });
}
