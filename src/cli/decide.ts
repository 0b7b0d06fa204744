// `hh approve` and `hh reject`: the owner's word on a draft, with or without the daemon.

import { withoutCredentials } from '../lib/credentials.ts';
import { Fault } from '../lib/fault.ts';
import { healthDoc } from '../store/state.ts';
import { deliveriesDoc } from '../voice/deliveries.ts';
import type { Decision } from '../voice/outbox.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { show, warn } from './print.ts';
import { openView } from './view.ts';

function refuseSimulated({ flags }: Input) {
  if (flags.dry) throw new Fault('usage', 'A simulated life can only be looked at.');
}

export async function approve(input: Input) {
  refuseSimulated(input);
  const [id, extra] = input.args;
  if (extra !== undefined) throw new Fault('usage', 'Approve one draft at a time.');

  const decision = await askLife<Decision>(input, 'approve', { id });
  const { store, persona } = openView(input, () => {});
  show(input.flags.json, decision, ({ note }) => `${persona.words.outbox.approved} ${note}`);

  const stuck = deliveriesDoc(store)
    .get()
    .deliveries.find(({ text }) => text === decision.text);
  const problem = stuck && healthDoc(store).get()[`channel ${stuck.channel}`];
  if (problem) warn(`${problem.message}\nIt is kept, and is tried again while "hh run" runs.`);
}

export async function reject(input: Input) {
  refuseSimulated(input);
  const [id, ...why] = input.args;
  const reason = withoutCredentials(why.join(' '));
  const decision = await askLife<Decision>(input, 'reject', { id, reason });
  const say = openView(input, () => {}).persona.words.outbox;
  show(input.flags.json, decision, ({ note }) => (note ? say.rejectedWithReason : say.rejected));
}
