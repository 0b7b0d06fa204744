// The registry of the kinds of intention, and the checks that each kind makes.

import type { Context } from '../../kernel.ts';
import { messageOf } from '../../lib/fault.ts';
import { createRegistry } from '../../lib/registry.ts';
import * as s from '../../lib/schema.ts';
import { t } from '../../lib/translate.ts';
import type { Locale } from '../../locales/types.ts';
import { actOf, type IntentionKind, type Proposal } from './kinds.ts';

export type Kinds = ReturnType<typeof createKinds>;

export function createKinds(ctx: Context) {
  const unorderedOf = createRegistry<IntentionKind>(ctx, 'intention', {
    properties: { description: s.string({ minLength: 1 }), act: s.string() },
    required: ['description'],
  });

  function registryOf(owner: Context) {
    const registry = unorderedOf(owner);
    const rankOf = ({ isListedLast }: IntentionKind) => Number(isListedLast === true);
    return { ...registry, all: () => registry.all().toSorted((a, b) => rankOf(a) - rankOf(b)) };
  }

  const { get, all, ownerOf } = registryOf(ctx);

  /** A check that throws is reported, and counts as a refusal. */
  function safely(kind: IntentionKind, locale: Locale, check: () => string | undefined) {
    try {
      return check();
    } catch (error) {
      const cause = t`the intention "${kind.name}" failed: ${messageOf(error)}`;
      ctx.health.reportPlugin(ownerOf(kind.name), `intention ${kind.name}`, cause);
      return locale.intentions.switchedOff;
    }
  }

  /** Why no intention of this kind can be kept. */
  function lackOf(kind: IntentionKind, locale = ctx.persona.locale): string | undefined {
    const act = kind.act || kind.keep ? ctx.acts.get(actOf(kind)) : undefined;
    const canRun = act?.due || ctx.drives.get(act?.drive ?? '');
    return canRun
      ? safely(kind, locale, () => kind.lacks?.(locale))
      : locale.intentions.switchedOff;
  }

  /** Why this intention cannot be kept. */
  function whyNot(kind: IntentionKind, proposal: Proposal, locale: Locale): string | undefined {
    return lackOf(kind, locale) ?? safely(kind, locale, () => kind.check?.(proposal, locale));
  }

  return { registryOf, get, all, lackOf, whyNot };
}
