// `hh approve` and `hh reject`: the owner's decision on a draft, with or without the daemon.

import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { problemsOf } from '../store/queries.ts';
import { pendingDeliveries } from '../voice/queries.ts';
import type { Decision } from '../voice/state.ts';
import { askLife, refuseSimulated } from './ask.ts';
import type { Input } from './commands.ts';
import { openView } from './open.ts';
import { show, warn } from './print.ts';

export async function approve(input: Input) {
  refuseSimulated(input);
  const [id, extra] = input.args;
  if (extra !== undefined) throw new Fault('usage', t`Approve one draft at a time.`);

  const decision = await askLife<Decision>(input, 'approve', { id });
  const { store, words } = await openView(input, () => {});
  show(input.flags.json, decision, ({ note }) => `${words.story.outbox.approved} ${note}`);

  const unsent = pendingDeliveries(store).find(({ text }) => text === decision.text);
  const problem = unsent && problemsOf(store)[`channel ${unsent.channel}`];
  if (problem) warn(t`${problem.message}\nIt is kept, and is tried again while "hh run" runs.`);
}

export async function reject(input: Input) {
  refuseSimulated(input);
  const [id, ...why] = input.args;
  const reason = why.join(' ');

  const decision = await askLife<Decision>(input, 'reject', { id, reason });
  const say = (await openView(input, () => {})).words.story.outbox;
  show(input.flags.json, decision, ({ note }) => (note ? say.rejectedWithReason : say.rejected));
}
