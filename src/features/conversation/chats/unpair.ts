// Carries out `hh unpair`.

import { Fault } from '../../../lib/fault.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import type { RequestHandler } from '../../../store/requests.ts';
import type { Store } from '../../../store/types.ts';
import { allMembers } from './members.ts';
import { CHATS, type Member } from './state.ts';

export function unpairRequest(store: Store): RequestHandler {
  function run({ who = '' }: Record<string, string | undefined>): Member {
    const isNamed = ({ app, appId, name, person }: Member) =>
      [`${app}:${appId}`, person, name].some((one) => one?.toLowerCase() === who.toLowerCase());
    const [member, ...others] = allMembers(store).filter((one) => one.pairedAt && isNamed(one));

    if (!member || others.length > 0) {
      const problem = member ? t`fits several accounts` : t`is not paired`;
      throw new Fault(
        'usage',
        t`"${cut(oneLine(who), 60)}" ${problem}. "hh pair --list" has the ids.`,
      );
    }

    // The record stays, so that they can still be named to "hh forget".
    store.open(CHATS).update(() => (member.pairedAt = undefined));
    return member;
  }

  return { name: 'unpair', run };
}
