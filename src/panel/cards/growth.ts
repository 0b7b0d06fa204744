// The card on growth: the grown plugins, and how the last rounds went.
import {
  allRounds,
  grownPlugins,
  runningVersion,
  summaryOf,
} from '../../features/growth/queries.ts';
import type { Grown, Round } from '../../features/growth/state.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { placeholder } from '../helpers/markup.ts';

const ROUNDS_SHOWN = 4;

export function growth({ config, persona: { locale }, store, panel }: Context) {
  const say = locale.growth;

  // The other cards must show without growth, so this looks for its plugin instead of injecting it.
  const isGrowthLoaded = config.definedBy('growth').length > 0;
  if (!isGrowthLoaded) return;

  function pluginItem(grown: Grown) {
    const { purpose } = runningVersion(grown) ?? grown.versions.at(-1) ?? {};
    return html`<li><strong>${grown.name}</strong> <small>${say.version(grown.running)}</small><br>${purpose}</li>`;
  }

  function roundItem(round: Round) {
    return html`<li><small>${round.at.slice(0, 10)}</small> ${summaryOf(round, locale)}</li>`;
  }

  function render() {
    const plugins = grownPlugins(store);
    const rounds = allRounds(store).slice(-ROUNDS_SHOWN).reverse();

    if (plugins.length + rounds.length === 0) return placeholder(say.nothingGrown);
    return html`<ul class="entries">${plugins.map(pluginItem)}${rounds.map(roundItem)}</ul>`;
  }

  panel.cards.define({ name: 'growth', title: say.title, view: 'setup', render });
}
