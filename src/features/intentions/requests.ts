// What `hh intentions drop` and `hh intentions move` ask of the life.

import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import { findByIdPrefix } from '../../lib/ids.ts';
import { t } from '../../lib/translate.ts';
import type { RequestHandler } from '../../store/requests.ts';
import type { Keeping, Messenger } from './keeping.ts';
import { allIntentions, openIntentions } from './queries.ts';
import { scheduleOf } from './when.ts';
import { confirmationOf, subjectOf } from './wording.ts';

const HINT = t`"hh intentions" lists the open ones.`;
const FORMATS = t`Give a local time such as "2027-03-09 18:00", or an offset such as +20m.`;

export function requestHandlers(
  { persona, store, time }: Context,
  keeping: Keeping,
  messenger: () => Messenger | undefined,
): RequestHandler[] {
  const find = (id = '') => findByIdPrefix(openIntentions(store), id, t`open intention`, HINT);
  const saved = (id: string) => allIntentions(store).find((one) => one.id === id);

  /** A guest is told of the change. The owner made it. */
  const drop: RequestHandler['run'] = ({ id }) => {
    const intention = find(id);
    const note = keeping.localeOf(intention).intentions.dropped(subjectOf(intention));

    keeping.drop(intention, intention.person === OWNER ? undefined : note);
    return saved(intention.id);
  };

  const move: RequestHandler['run'] = ({ id, when = '' }) => {
    const intention = find(id);
    const schedule = scheduleOf(time, when, { period: intention.repeat?.period });
    if (typeof schedule === 'string') {
      const why = persona.locale.intentions.badTime[schedule](when);
      throw new Fault('usage', t`It was not moved. ${why} ${FORMATS}`);
    }

    const moved = { ...intention, ...schedule, words: undefined };
    const locale = keeping.localeOf(moved);
    const note = locale.intentions.moved(confirmationOf(moved, locale));

    if (moved.person !== OWNER) messenger()?.send(moved, note);
    keeping.save([moved]);
    return moved;
  };

  return [
    { name: 'drop-intention', run: drop },
    { name: 'move-intention', run: move },
  ];
}
