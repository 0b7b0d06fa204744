// `hh pair` and `hh unpair`: who may write to the agent in a chat app.

import { invite, VALID_MINUTES } from '../features/conversation/chats/invitations.ts';
import type { Member } from '../features/conversation/chats/state.ts';
import { allMembers } from '../features/conversation/queries.ts';
import { isGroup, OWNER } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { openView, type View } from './open.ts';
import { print, show, table } from './print.ts';

function roleOf(person: Member['person']) {
  if (person === OWNER) return 'owner';
  return isGroup(person) ? 'group' : 'guest';
}

function list({ store, words }: View, json: unknown) {
  const say = words.commands.pair;
  const paired = allMembers(store)
    .filter(({ pairedAt }) => pairedAt)
    .map(({ app, appId, person, name, pairedAt = '' }) => ({
      id: `${app}:${appId}`,
      role: roleOf(person),
      name,
      pairedAt,
    }));

  show(json, paired, (all) => {
    const rows = all.map(({ id, role, name = '', pairedAt }) => [
      oneLine(id),
      say.roles[role] ?? role,
      name,
      pairedAt.slice(0, 10),
    ]);
    return rows.length > 0 ? table(rows) : say.nobody;
  });
}

export async function unpair(input: Input) {
  const [who] = input.args;
  if (!who) throw new Fault('usage', t`Say whom to unpair. "hh pair --list" has the ids.`);

  const { askLife } = await import('./ask.ts');
  const { app, appId } = await askLife<Member>(input, 'unpair', { who });
  const { words } = await openView(input, () => {});
  print(words.commands.pair.removed(`${app}:${appId}`));
}

export async function run(input: Input) {
  const view = await openView(input);
  const { guest, json } = input.flags;
  if (input.flags.list) return list(view, json);

  const say = view.words.commands.pair;
  const role = guest ? 'guest' : 'owner';
  const invitation = { code: invite(view, role), role, validMinutes: VALID_MINUTES };

  show(json, invitation, ({ code }) => {
    const notRunning = view.store.writer() ? '' : `\n${say.notRunning}`;
    return `${say.send[role](VALID_MINUTES)}\n\n    ${code}\n${notRunning}`.trimEnd();
  });
}
