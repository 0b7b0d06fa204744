// A sense and a search for the simulated web. An owner disables the built-in ones to stay off the real
// web, and `hh dry` should still have something to read.
import type { Lead } from '../features/reading/state.ts';
import type { Context } from '../kernel.ts';

const SITE = 'https://linkpile.example';
const NAMES = { name: 'linkpile', label: 'Linkpile' };
const DEFAULT_SENSES = ['hackernews', 'arxiv'];

export function addStandIns({ config, world }: Pick<Context, 'config'> & Partial<Context>) {
  if (!world || !config.web.enabled) return;

  const listing = async (query: string) =>
    (await world.fetch(`${SITE}/hottest.json?q=${encodeURIComponent(query)}`)).json() as Lead[];

  if (!world.senses.all().some(({ name }) => DEFAULT_SENSES.includes(name))) {
    world.senses.define({ ...NAMES, pull: () => listing('') });
  }
  if (world.searches.all().length === 0) world.searches.define({ ...NAMES, find: listing });
}
