// What comes to mind when it speaks to someone. This is where audience is enforced: a record that
// they may not hear never gets into the prompt, so the model has nothing to be discreet about.
import type { Context } from '../../kernel.ts';
import { type Audience, mayHear, OWNER, PUBLIC } from '../../lib/audience.ts';
import { top } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { termCoverage } from '../../lib/similarity.ts';
import { termsOf } from '../../lib/terms.ts';
import { cut } from '../../lib/text.ts';
import type { Words } from '../../locales/index.ts';
import type { Belief } from '../beliefs/evidence.ts';
import type { Episode } from '../memory/episode.ts';

const MOST = { recalled: 5, beliefs: 3, lately: 2, notes: 8 };
/** In characters: of one line of material, and of the text that it recalls by. */
const LINE = 280;
const CUE = 4000;
const FEW_TERMS = 4;
/** Speech that holds this share of a record's terms has passed that record on. */
const PASSED_ON = 0.5;

/** A belief under this is marked as unsure. */
const SURE = 0.6;

const LABELS = {
  en: { me: 'me', them: 'them', unsure: 'not sure', fallen: 'which I no longer believe' },
  zh: { me: '我', them: '对方', unsure: '拿不准', fallen: '这个我已经不信了' },
};

export function nameOf(words: Words, person: Audience): string {
  return person === OWNER ? words.you : words.guest(person.slice(person.indexOf(':') + 1));
}

export function createRecollector(ctx: Context) {
  const { memory, beliefs, people, conversation } = ctx;
  const say = ctx.persona.pick(LABELS);

  const stands = ({ belief }: Episode) => beliefs.get(belief ?? '')?.held !== false;

  function lineOf(episode: Episode, person: Audience): string {
    const { at, who, text } = episode;
    const speaker = who && `${who === person ? say.them : who}: `;
    const doubt = stands(episode) ? '' : ` (${say.fallen})`;
    return `${at.slice(0, 10)} ${speaker ?? ''}${cut(text, LINE)}${doubt}`;
  }

  function beliefLine({ claim, confidence, evidence }: Belief): string {
    const sites = evidence.slice(-3).map(({ site }) => site);
    return `${claim} (${[...(confidence < SURE ? [say.unsure] : []), ...sites].join(', ')})`;
  }

  async function about(person: Audience, cue: string) {
    const isHeard = ({ audience }: Stamped) => mayHear(person, audience);
    const history = conversation.history(person);
    const isInHistory = ({ from = [] }: Episode) => history.some(({ id }) => from.includes(id));

    // "Says who?" is about whatever it said last.
    const isShort = termsOf(cue).length < FEW_TERMS;
    const query = cut(isShort ? `${cue} ${history.at(-1)?.text ?? ''}` : cue, CUE);
    const found = await memory.recall(query, { limit: 2 * MOST.recalled, audience: person });
    const recalled = found.filter((episode) => !isInHistory(episode)).slice(0, MOST.recalled);
    const lately = memory.recent(MOST.lately, PUBLIC).filter((one) => !recalled.includes(one));
    const believed = beliefs
      .about(query, 4 * MOST.beliefs)
      .filter((belief) => belief.held && isHeard(belief))
      .slice(0, MOST.beliefs);

    // Those that bear on the cue come first, and then the latest.
    const { notes } = people.get(person);
    const noted = top(notes.filter(isHeard).reverse(), MOST.notes, ({ text }) =>
      termCoverage(text, query),
    );

    function markUsed(speech: string) {
      const episodes = [...recalled, ...lately].filter(
        ({ text }) => termCoverage(text, speech) >= PASSED_ON / 2,
      );
      const held = [
        ...believed,
        ...episodes.flatMap(({ belief = '' }) => beliefs.get(belief) ?? []),
      ];
      const [told] = top(held, 1, ({ claim }) => termCoverage(claim, speech));

      memory.rehearse(episodes.map(({ id }) => id));
      if (told?.held && termCoverage(told.claim, speech) >= PASSED_ON)
        people.tell(person, [told.id]);
    }

    return {
      markUsed,
      records: [...recalled, ...lately, ...believed, ...noted],
      before: history.flatMap((line) => ('to' in line ? line.text : [])),
      material: {
        'about-them': noted.map(({ text }) => text),
        'read-lately': lately.filter(stands).map(({ text }) => cut(text, LINE)),
        believed: believed.map(beliefLine),
        remembered: recalled.map((episode) => lineOf(episode, person)),
        earlier: history.map(
          (line) => `${'to' in line ? say.me : say.them}: ${cut(line.text, LINE)}`,
        ),
      },
    };
  }

  return { about };
}
