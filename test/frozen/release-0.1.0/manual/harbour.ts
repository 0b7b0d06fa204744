// plugins/harbour.ts
import { appendFileSync } from 'node:fs';
import type { Context } from 'human-harness';

export const name = 'harbour';
export const inject = ['config', 'time', 'world', 'outlets'];

export function apply(ctx: Context) {
  // A sense offers leads. `ctx.world.feed(url)` and `ctx.world.fetch(url)` fetch politely.
  ctx.world.senses.define({
    name: 'harbour',
    label: 'the harbour board',
    pull: () => [{ title: 'Tides today', url: `https://harbour.example/${ctx.time.date()}.csv` }],
  });

  // A reader turns another kind of page into text. The last defined is tried first.
  ctx.world.readers.define({
    name: 'csv',
    accepts: ({ url }) => url.endsWith('.csv'),
    read: ({ bytes }) => ({ text: new TextDecoder().decode(bytes) }),
  });

  // Used with {"outbound": {"toOwner": {"channel": "logbook"}}}. Throw to have it tried again.
  ctx.outlets.channels.define({
    name: 'logbook',
    send: ({ to, text }) => appendFileSync(`${ctx.config.paths.home}/logbook.txt`, `${to}: ${text}\n`),
  });
}
