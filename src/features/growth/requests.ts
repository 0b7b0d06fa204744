// The requests through which a round changes the life, and the kinds of draft that they add to the
// outbox. A round does not have the store's lock, so the process that has it carries them out.
import type { Context } from '../../kernel.ts';
import { valueAt } from '../../lib/validate.ts';
import type { Issues } from './issues.ts';
import { grownPlugin } from './queries.ts';
import type { NewVersion } from './state.ts';
import { install, rollBack, tellOfGrowth } from './versions.ts';

/** A version that passed the gates. */
export interface Offer extends NewVersion {
  /** The diff and the results of the gates, for the owner to read. */
  report: string;
}

/** No gate can test the words of a skill, so the owner always reads one first. */
export function installsUnasked({ config }: Context, { kind }: Pick<NewVersion, 'kind'>): boolean {
  return config.growth.autonomous && kind !== 'skill';
}

function defineDrafts(ctx: Context) {
  const { kinds } = ctx.outbox;
  const say = ctx.persona.locale.growth;

  // The draft holds the files, and its digest covers them. So the installed files are exactly those
  // that passed the gates and that the owner saw.
  kinds.define({
    name: 'plugin',
    approved({ data }) {
      const version = data as NewVersion;
      return say.installed(version.name, install(ctx, version));
    },
  });

  kinds.define({
    name: 'removal',
    approved({ data }) {
      const { name, version } = data as { name: string; version: number };
      if (grownPlugin(ctx.store, name)?.running === version) rollBack(ctx, name, say.didNotHelp);
      return say.removed(name, version);
    },
  });

  kinds.define({ name: 'help-wanted', approved: () => say.applyItYourself });
  kinds.define({
    name: 'branch',
    approved: ({ data }) => say.mergeItYourself(`${valueAt(data, 'branch')}`),
  });
}

export function defineRequests(ctx: Context, issues: Issues) {
  const { outbox, requests } = ctx;
  const say = ctx.persona.locale.growth;
  defineDrafts(ctx);

  requests.define({
    name: 'offer-plugin',
    run({ offer = '' }) {
      const { report, ...data }: Offer = JSON.parse(offer);
      const title = say.offers[data.kind ?? 'plugin'](data.name);

      if (installsUnasked(ctx, data)) install(ctx, data);
      else outbox.add({ kind: 'plugin', title, text: report, data });
    },
  });

  requests.define({
    name: 'offer-branch',
    run({ branch = '', text = '' }) {
      outbox.add({ kind: 'branch', title: say.offerBranch(branch), text, data: { branch } });
    },
  });

  requests.define({
    name: 'propose-removal',
    run({ name = '', version, text = '' }) {
      const data = { name, version: Number(version) };
      outbox.add({ kind: 'removal', title: say.offerRemoval(name), text, data });
    },
  });

  requests.define({
    name: 'ask-for-help',
    run({ title = '', text = '', data = '{}', issue }) {
      const { id } = outbox.add({ kind: 'help-wanted', title, text, data: JSON.parse(data) });
      if (issue) issues.open(id, issue);
    },
  });

  requests.define({
    name: 'withdraw-help',
    run({ id = '', why = '', publicWhy = say.issues.mistaken }) {
      if (outbox.pending().some((draft) => draft.id === id)) outbox.withdraw(id, why);
      issues.close(id, publicWhy);
      tellOfGrowth(ctx, say.withdrew(why));
    },
  });

  requests.define({
    name: 'answer-wish',
    run: ({ wish = '', text = '' }) => issues.answer(wish, text),
  });
  requests.define({ name: 'tell-of-round', run: ({ line = '' }) => tellOfGrowth(ctx, line) });
  requests.define({
    name: 'roll-back',
    run: ({ name = '', why = say.byOwner }) => rollBack(ctx, name, why),
  });
}
