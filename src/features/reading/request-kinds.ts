// The kinds of intention that reading keeps, and why one may be refused.

import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { codeOf, messageOf } from '../../lib/fault.ts';
import type { Locale } from '../../locales/types.ts';
import type { IntentionKind, Proposal } from '../intentions/kinds.ts';
import { checkAddress } from './web/address-guard.ts';

/** Why a page cannot be read, for the person. Only the owner is told of the settings. */
export function reasonFor(
  error: unknown,
  { person }: Proposal,
  { intentions: say }: Locale,
): string {
  const reason = say.unreadable[codeOf(error)] ?? say.unreadable.unreachable ?? '';
  const isInformative = person === OWNER && ['refused', 'status'].includes(codeOf(error));
  return isInformative ? say.withDetail(reason, messageOf(error)) : reason;
}

export function requestKinds({ config, world, persona }: Context): IntentionKind[] {
  const { kinds } = persona.locale.prompts.intends;
  const lacksWeb = (locale: Locale) => (config.web.enabled ? undefined : locale.intentions.noWeb);

  /** A host name is checked when it is looked up, so that refusal comes with the report. */
  function check(proposal: Proposal, locale: Locale) {
    try {
      checkAddress(config.web, proposal.url ?? '');
    } catch (error) {
      return reasonFor(error, proposal, locale);
    }
  }

  const lacksSearch = (locale: Locale) =>
    lacksWeb(locale) ?? (world.searches.all().length > 0 ? undefined : locale.intentions.noSearch);

  return [
    { name: 'read', description: kinds.read, act: 'read', lacks: lacksWeb, check },
    { name: 'look_up', description: kinds.look_up, act: 'search', lacks: lacksSearch },
  ];
}
