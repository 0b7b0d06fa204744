// `hh recall`: searches the agent's memory, without changing it.
import type { Episode } from '../features/memory/state.ts';
import type { Input } from './commands.ts';
import { withService } from './open.ts';
import { hanging, show } from './print.ts';
import { countOf, listenerOf } from './values.ts';

const MAX_LIMIT = 1000;

export const episodeLine = ({ id, at, who, text }: Episode) =>
  hanging(`${id}  ${at.slice(0, 10)}  `, who ? `${who}: ${text}` : text);

export function run(input: Input) {
  const { args, flags } = input;
  const limit = countOf(flags.limit, '--limit', MAX_LIMIT);
  const audience = listenerOf(flags.as);

  return withService(input, 'memory', async ({ memory, persona }) => {
    const episodes = await memory.recall(args.join(' '), { limit, audience });
    const { nothingRecalled } = persona.locale.commands.mind;

    show(flags.json, episodes, () => episodes.map(episodeLine).join('\n') || nothingRecalled);
  });
}
