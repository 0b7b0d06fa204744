// The requests through which a round changes the life, and the two kinds of draft that they add to
// the outbox. A round does not have the store's lock, so the process that has it carries them out.
import type { Context } from '../../kernel.ts';
import type { NewVersion } from './state.ts';
import { install, rollBack, tellOfGrowth } from './versions.ts';

/** A version that passed the gates. */
export interface Offer extends NewVersion {
  /** The diff and the result of the rehearsal, for the owner to read. */
  report: string;
}

export function defineRequests(ctx: Context) {
  const { outbox, requests, config } = ctx;
  const say = ctx.persona.locale.growth;

  // The draft holds the files, and its digest covers them. So the installed files are exactly those
  // that passed the gates and that the owner saw.
  outbox.kinds.define({
    name: 'plugin',
    approved({ data }) {
      const version = data as NewVersion;
      return say.installed(version.name, install(ctx, version));
    },
  });
  outbox.kinds.define({ name: 'help-wanted', approved: () => say.applyItYourself });

  requests.define({
    name: 'offer-plugin',
    run({ offer = '' }) {
      const { report, ...data }: Offer = JSON.parse(offer);
      if (config.growth.autonomous) install(ctx, data);
      else outbox.add({ kind: 'plugin', title: say.offer(data.name), text: report, data });
    },
  });

  requests.define({
    name: 'ask-for-help',
    run({ title = '', text = '', data = '{}' }) {
      outbox.add({ kind: 'help-wanted', title, text, data: JSON.parse(data) });
    },
  });

  requests.define({
    name: 'withdraw-help',
    run({ id = '', why = '' }) {
      outbox.withdraw(id, why);
      tellOfGrowth(ctx, say.withdrew(why));
    },
  });

  requests.define({ name: 'tell-of-round', run: ({ line = '' }) => tellOfGrowth(ctx, line) });
  requests.define({ name: 'roll-back', run: ({ name = '' }) => rollBack(ctx, name, say.byOwner) });
}
