// The "following" card: the feeds, topics and folders that it follows, the failing ones first.
import { type Listed, listFollowed, remarksOn } from '../../features/reading/following/queries.ts';
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { html, link } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import { mentionsPath, typedAddress } from '../../lib/typed-target.ts';
import type { Helpers } from '../helpers/index.ts';
import { paged, placeholder, remarks } from '../helpers/markup.ts';
import type { Query } from '../types.ts';

const SHOWN = 8;

export function following(ctx: Context, { actions }: Helpers) {
  const { locale } = ctx.persona;
  const say = locale.panel.following;
  const words = locale.following.command;

  // A path is never taken from here, so no folder can be followed from another device.
  const followPath = actions.define('follow', ({ what = '' }, { command }) => {
    const address = typedAddress(what);
    if (!address && mentionsPath(what)) throw new Fault('usage', locale.following.noPaths);

    return command(['follow', ...(address ? [address] : ['--topic', '--', what])]);
  });
  const unfollowPath = actions.define('unfollow', async ({ id }, { ask }) => {
    await ask('unfollow', { id, ids: id });
    return say.unfollowed;
  });

  function renderFollowed(one: Listed) {
    const { id, kind, title, target, site, inConfig, health } = one;

    return html`<li id="followed-${id}" class="${health}">
      <span>${link(site, title ?? target)}${remarks(words.kinds[kind], ...remarksOn(one, words))}</span>
      ${!inConfig && actions.controls(id, actions.form(unfollowPath, say.unfollow, { id, isQuiet: true }))}
    </li>`;
  }

  function render(query: Query) {
    const all = top(listFollowed(ctx).reverse(), Infinity, ({ health }) =>
      Number(health === 'failing'),
    );
    const { shown, more } = paged(all, query, 'followed', SHOWN, locale);
    const fields = html`<input name="what" required autocomplete="off" autocapitalize="off"
      placeholder="${say.field}" aria-label="${say.field}">`;

    return html`${actions.form(followPath, say.follow, { fields })}
      ${all.length > 0 ? html`<ul class="entries rows">${shown.map(renderFollowed)}</ul>` : placeholder(say.empty)}
      ${more}`;
  }

  ctx.panel.cards.define({ name: 'following', title: say.title, view: 'desk', render });
}
