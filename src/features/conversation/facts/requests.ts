// Carries out the changes that `hh about` asks for.

import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { Fault } from '../../../lib/fault.ts';
import { findByIdPrefix } from '../../../lib/ids.ts';
import { oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import type { RequestHandler } from '../../../store/requests.ts';
import { allPeople } from '../queries.ts';
import { MAX_FACT_LENGTH } from '../state.ts';
import { createFacts } from './facts.ts';

function checkedText(given = ''): string {
  const text = oneLine(given);
  if (!text || text.length > MAX_FACT_LENGTH) {
    throw new Fault(
      'usage',
      t`A fact must have 1 to ${MAX_FACT_LENGTH} characters, not ${text.length}.`,
    );
  }
  return text;
}

export function factRequests(ctx: Context): RequestHandler[] {
  const facts = createFacts(ctx);

  function take(prefix = '') {
    const all = allPeople(ctx.store).flatMap(({ id: person, notes }) =>
      notes.map((note) => ({ ...note, person })),
    );
    const { person, ...note } = findByIdPrefix(all, prefix, t`fact`, t`"hh about" lists them.`);

    facts.remove(person, [note.id]);
    return { person, note };
  }

  function correct({ id, text }: Record<string, string | undefined>) {
    const checked = checkedText(text);
    const { person, note } = take(id);
    return facts.add(person, { text: checked, kind: note.kind, isTyped: true });
  }

  return [
    {
      name: 'add-fact',
      run: ({ person = OWNER, text }) =>
        facts.add(person, { text: checkedText(text), isTyped: true }),
    },
    { name: 'correct-fact', run: correct },
    { name: 'remove-fact', run: ({ id }) => take(id).note },
  ];
}
