// The model's part in a pursuit: it plans the sub-questions, and revises the note. Code checks each citation.
import type { Context } from '../../../kernel.ts';
import { siteOf } from '../../../lib/address.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { similarity } from '../../../lib/similarity.ts';
import { oneLine, plain, sentences, withoutUrls } from '../../../lib/text.ts';
import { checkCitations, renumbered } from '../citations.ts';
import { asNoteText } from '../notes.ts';
import { type Finding, MAX_SUB_QUESTIONS, type Pursuit, type SubQuestion } from './state.ts';

const MAX_NEW_QUESTIONS = 5;
/** A question this similar to an earlier one is the same. */
const SAME_QUESTION = 0.8;
/** A site with less trust is marked in the prompt. */
const LOW_TRUST = 0.45;

const hasAddress = (sentence: string) => withoutUrls(sentence) !== oneLine(sentence);

/** A model's paragraphs, with no heading, and no sentence that has an address of its own. */
const asProse = (text: string) =>
  plain(text)
    .split(/\n\s*\n/)
    .map((text) =>
      sentences(text)
        .filter(hasAddress)
        .reduce((rest, one) => rest.replace(one, ''), text),
    )
    .map((paragraph) => withoutUrls(paragraph).replace(/^#+\s*/, ''))
    .join('\n\n');

/** Stands for a first note of which no sentence passed the check. */
const listOf = (findings: readonly Finding[]) =>
  findings.map(({ quote, number }) => `${asNoteText(quote)} [${number}]`).join('\n\n');

export function createWriting(ctx: Context) {
  const { engine, voice } = ctx;
  const prompt = ctx.persona.locale.prompts.pursuit;

  const questionsSchema = (description: string) =>
    s.array(
      s.object({
        question: s.string({ maxLength: 200, description: prompt.question }),
        query: s.string({ maxLength: 120, description: prompt.query }),
      }),
      { maxItems: MAX_NEW_QUESTIONS, description },
    );

  function asQuestions(given: { question: string; query: string }[]): SubQuestion[] {
    return given
      .map(({ question, query }) => ({
        text: withoutUrls(question),
        query: withoutUrls(query || question),
      }))
      .filter(({ text, query }) => text && query);
  }

  async function plan(pursuit: Pursuit): Promise<Pursuit> {
    const { subject, believed } = pursuit;
    const { questions } = await engine.ask({
      name: 'pursuit',
      tier: 'deep',
      schema: s.object({ questions: questionsSchema(prompt.questions) }),
      mayOmit: ['questions', 'query'],
      text: believed ? `${prompt.plan} ${prompt.again}` : prompt.plan,
      system: await voice.shortIdentity(),
      material: { topic: subject, 'my-note': renumbered(believed, () => undefined) },
      subject: 'topic',
      maxTokens: 600,
    });

    const planned = asQuestions(questions);
    return {
      ...pursuit,
      questions: planned.length > 0 ? planned : [{ text: subject, query: subject }],
    };
  }

  function pieceOf({ claim, quote, url, copyOf }: Finding): string {
    const isDoubted = ctx.sources.of(url).trust < LOW_TRUST;
    const remarks = [siteOf(url), copyOf && prompt.copies(copyOf), isDoubted && prompt.oftenWrong];
    return `(${remarks.filter(Boolean).join(', ')}) ${claim} "${asNoteText(quote)}"`;
  }

  /** What the model now lists as open takes the place of the questions that were still waiting. */
  function questionsAfter({ questions }: Pursuit, open: SubQuestion[]): SubQuestion[] {
    if (open.length === 0) return questions.filter(({ isSearched }) => !isSearched);

    const searched = questions.filter(({ isSearched }) => isSearched);
    const wasSearched = ({ query }: SubQuestion) =>
      searched.some((old) => similarity(old.query, query) >= SAME_QUESTION);
    return open
      .map((one) => (wasSearched(one) ? { ...one, isSearched: true } : one))
      .slice(0, MAX_SUB_QUESTIONS);
  }

  /** Resolves to the pursuit, and to the model's line for the story. */
  async function revise(pursuit: Pursuit) {
    const { subject, findings, questions, notedUpTo } = pursuit;
    const placeOf = (number: number) =>
      findings.findIndex((one) => one.number === number) + 1 || undefined;
    const firstNew = findings.findIndex(({ number }) => number > notedUpTo) + 1;
    const questionLine = ({ text, query, isSearched }: SubQuestion) =>
      isSearched ? `${text} (${prompt.searched(query)})` : text;

    const answer = await engine.ask({
      name: 'note',
      tier: 'deep',
      schema: s.object({
        note: s.words(3600, prompt.note),
        against: s.string({ maxLength: 1200, description: prompt.against }),
        open: questionsSchema(prompt.open),
        story: s.string({ maxLength: 300, description: prompt.story }),
      }),
      mayOmit: ['against', 'open', 'query', 'story'],
      text: pursuit.believed ? `${prompt.revise} ${prompt.newFrom(firstNew)}` : prompt.revise,
      system: await voice.shortIdentity(),
      material: {
        topic: subject,
        'my-note': renumbered(`${pursuit.believed}\n\n${pursuit.against}`.trim(), placeOf),
        questions: questions.map(questionLine),
        pieces: numbered(findings, pieceOf).lines,
      },
      weights: { pieces: 4, 'my-note': 2 },
      maxTokens: 1800,
    });

    const written = [answer.note, answer.against].map((text) => voice.withoutMood(asProse(text)));
    const quotes = findings.map(
      ({ title, url, quote }) => `${title} (${siteOf(url)}): ${asNoteText(quote)}`,
    );
    const checked = await checkCitations(ctx, written, quotes);
    const [believed, against = ''] = checked.map((text) =>
      renumbered(text, (place) => findings[place - 1]?.number),
    );

    const revised: Pursuit = {
      ...pursuit,
      ...(believed ? { believed, against } : { believed: pursuit.believed || listOf(findings) }),
      questions: questionsAfter(pursuit, asQuestions(answer.open)),
      notedUpTo: Math.max(notedUpTo, ...findings.map(({ number }) => number)),
    };
    return { pursuit: revised, remark: oneLine(renumbered(answer.story, () => undefined)) };
  }

  return { plan, revise };
}
