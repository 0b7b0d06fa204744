// The news for the owner that a pursuit has ended.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { bullets, sentences, withoutCitations } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';
import { allPursuits } from '../reading/queries.ts';
import type { News } from './news.ts';

/** An ending that could not be told for this long is no longer news. */
const MAX_AGE_MS = 10 * DAY;
/** The fixed words have this many sentences of the note. */
const MAX_SENTENCES = 2;

/** A topic may be pursued several times, so each ending is told under an id of its own. */
const endingOf = ({ id, endedAt }: { id: string; endedAt?: string }) => `${id} ${endedAt}`;

/** The end of a followed topic is always told. That of its own question is news like any other. */
export function endedPursuit({ store, people, time, persona }: Context): News | undefined {
  const ended = allPursuits(store).filter(
    ({ endedAt = '' }) => time.now() - Date.parse(endedAt) < MAX_AGE_MS,
  );
  if (ended.length === 0) return undefined;

  const { told, untold = [] } = people.get(OWNER);
  const waiting = ended.filter((one) => !told.includes(endingOf(one)));
  const pursuit =
    waiting.find(({ isFollowed }) => isFollowed) ??
    waiting.find(({ id, believed }) => believed && !untold.includes(id));
  if (!pursuit) return undefined;

  const { subject, against, questions, isFollowed } = pursuit;
  const say = persona.locale.pursuit;
  const believed = withoutCitations(pursuit.believed);
  const point = persona.locale.story.join(sentences(believed).slice(0, MAX_SENTENCES));
  const fixed = believed ? say.conclusion(subject, point) : say.foundNothing(subject);
  const open =
    questions.length > 0 && `${say.open}:\n${bullets(questions.map(({ text }) => text))}`;

  return {
    subject: 'pursuit',
    topic: subject,
    text: [subject, believed || fixed, withoutCitations(against), open]
      .filter(Boolean)
      .join('\n\n'),
    gist: point || subject,
    promised: isFollowed ? fixed : undefined,
    note: believed ? say.seeNote : undefined,
    from: [pursuit],
    markTold: () => people.markTold(OWNER, [endingOf(pursuit)]),
  };
}
