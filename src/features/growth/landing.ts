// What the life does with a round's results, as the holder of the lock: it leaves drafts for the
// owner, installs what is approved, and rolls back what keeps failing.
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import type { Files, Installed } from './installed.ts';
import { isOwnFailure } from './signs.ts';
import { WORDS } from './words.ts';

export interface Offer {
  name: string;
  purpose: string;
  files: Files;
  /** The version that it was built and rehearsed against. */
  over?: number;
  /** The diff and the rehearsal, for the owner to read. */
  report: string;
}

/** This many failures in a row take a grown plugin out. */
const STRIKES = 3;

export function acceptResults(ctx: Context, installed: Installed) {
  const { outbox, requests, story, config } = ctx;
  const say = ctx.persona.pick(WORDS);
  const tell = (line: string) => story.tell('grow', line, { label: say.label });

  function install({ name, purpose, files, over }: Omit<Offer, 'report'>): string {
    if (installed.all().find((grown) => grown.name === name)?.running !== over) {
      throw new Fault(
        'changed',
        `"${name}" has changed since this was rehearsed. Reject it instead.`,
      );
    }

    const version = installed.install(name, purpose, files);
    tell(say.grew(name, purpose));
    return say.installed(name, version);
  }

  function rollBack(name: string, why: string) {
    const grown = installed.rollBack(name, why);
    tell(say.rolledBack(name));
    return grown;
  }

  // The files are in the draft, under its digest, so what is installed is what was gated and shown.
  outbox.kinds.define({ name: 'plugin', approved: ({ data }) => install(data as Offer) });
  outbox.kinds.define({ name: 'help-wanted', approved: () => say.yoursToApply });

  requests.define({
    name: 'offer-plugin',
    run({ offer = '' }) {
      const { report, ...data }: Offer = JSON.parse(offer);
      if (config.growth.autonomous) install(data);
      else outbox.add({ kind: 'plugin', title: say.offer(data.name), text: report, data });
    },
  });
  requests.define({
    name: 'ask-for-help',
    run: ({ title = '', text = '', data = '{}' }) =>
      void outbox.add({ kind: 'help-wanted', title, text, data: JSON.parse(data) }),
  });
  requests.define({
    name: 'withdraw-help',
    run({ id = '', why = '' }) {
      outbox.withdraw(id, why);
      tell(say.withdrew(why));
    },
  });
  requests.define({ name: 'tell-of-round', run: ({ line = '' }) => tell(line) });
  requests.define({ name: 'roll-back', run: ({ name = '' }) => rollBack(name, say.byOwner) });

  watchForFailures(ctx, installed, rollBack);
}

function watchForFailures(
  ctx: Context,
  installed: Installed,
  rollBack: (name: string, why: string) => unknown,
) {
  const strikes = new Map<string, number>();
  const strike = (name: string) => strikes.set(name, (strikes.get(name) ?? 0) + 1);

  ctx.on('trace/line', (line) => {
    if (!['act', 'night', 'benched'].includes(line.event)) return;

    const owner = ctx.acts.ownerOf(`${line.act}`) ?? '';
    if (line.ok) strikes.delete(owner);
    else if (line.event === 'benched') strikes.set(owner, STRIKES);
    else if (isOwnFailure(line)) strike(owner);
  });

  ctx.on('life/between', () => {
    for (const { name, running } of installed.all().filter((grown) => grown.running)) {
      const folder = `${ctx.config.paths.grown}/${name}/${running}/`;
      const problems = Object.entries(ctx.health.problems()).filter(([, one]) =>
        one.message.includes(folder),
      );

      // An act's failures are counted as they come. Any other trouble counts for as long as it stands.
      if (problems.some(([subject]) => !subject.startsWith('act '))) strike(name);
      if ((strikes.get(name) ?? 0) < STRIKES) continue;

      strikes.delete(name);
      rollBack(name, problems[0]?.[1].message ?? ctx.persona.pick(WORDS).keptFailing);
      for (const [subject] of problems) ctx.health.clear(subject);
      ctx.store.flush();
      ctx.life.interruptWait();
    }
  });
}
