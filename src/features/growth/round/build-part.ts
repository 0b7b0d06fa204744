// Has the model write the function of a sense, a reader or a card. For the first two, it sees the real pages.
import type { Context } from '../../../kernel.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { checkCard, checkReader, checkSense } from '../gates/part-gates.ts';
import { cardInput } from '../parts/cards.ts';
import { fetchPage, mediaTypeOf, type Page } from '../parts/pages.ts';
import { PART_FILE } from '../state.ts';
import { unreadablePages } from '../triggers.ts';
import { type Attempt, checkSize, type Job } from './builder.ts';
import { askForWork, giveUpField, stopIfGivenUp, unquoted } from './repairs.ts';

const MAX_SAMPLES = 3;
/** In characters. A longer page would only cost money. */
const MAX_SAMPLE_LENGTH = 24_000;
const EXAMPLE_RECORDS = 3;
/** These take much room, and never hold what is looked for. A script may, as JSON. */
const BULK =
  /<(style|svg)\b[^>]*>[^<]*(?:<(?!\/?\1\b)[^<]*)*<\/\1>|data:[\w/+-]+;base64,[\w+/=]+/gi;

const sampleOf = ({ url, contentType, text }: Page) =>
  `${url} (${contentType})\n${cut(text.slice(0, 10 * MAX_SAMPLE_LENGTH).replace(BULK, '…'), MAX_SAMPLE_LENGTH)}`;

/** The task's page. For a reader, also other pages of that site and type that it could not read. */
async function fetchSamples(ctx: Context, { current, task }: Job): Promise<Page[]> {
  const { fetch } = current.runner;
  if (task.page === 'none')
    throw new Fault('given-up', 'No wish and no failure names a page for it.');

  const isAlike = (url: string) =>
    task.kind === 'reader' && new URL(url).host === new URL(task.page).host;
  const addresses = new Set([task.page, ...unreadablePages(ctx).filter(isAlike)]);
  const pages: Page[] = [];

  for (const address of [...addresses].slice(0, MAX_SAMPLES)) {
    try {
      pages.push(await fetchPage(fetch, address));
    } catch (error) {
      if (codeOf(error) === 'stopped') throw error;
      if (pages.length === 0)
        throw new Fault('given-up', `The page cannot be fetched: ${messageOf(error)}`);
    }
  }
  return pages.filter(({ contentType }) => contentType === pages[0]?.contentType);
}

function exampleInput(ctx: Context): string {
  const shortened = (_: string, value: unknown) =>
    Array.isArray(value) ? value.slice(0, EXAMPLE_RECORDS) : value;
  return JSON.stringify(cardInput(ctx), shortened);
}

export function partBuilder(ctx: Context, job: Job): Attempt {
  const { current, task, progress } = job;
  const kind = task.kind as 'sense' | 'reader' | 'card';
  const prompt = ctx.persona.locale.growthPrompts.part;
  let code = job.before[PART_FILE] ?? '';
  let samples: Page[] | undefined;

  function check(pages: Page[]): Promise<string> {
    if (kind === 'card') return checkCard(ctx, code);
    return kind === 'reader'
      ? checkReader(ctx, code, pages)
      : checkSense(ctx, code, pages[0] as Page, current.runner.fetch);
  }

  return async (failure) => {
    samples ??= kind === 'card' ? [] : await fetchSamples(ctx, job);
    const inputs = samples.map((page, index) => [`page-${index + 1}`, sampleOf(page)]);

    const request = {
      name: `build-${kind}`,
      schema: s.object({ code: s.string({ description: prompt.code }), giveUp: giveUpField(ctx) }),
      mayOmit: ['giveUp'],
      text: `${prompt[kind]}\n${prompt.rules}`,
      material: {
        task: `${task.purpose}\n${task.design}`,
        ...(kind === 'card' ? { input: exampleInput(ctx) } : Object.fromEntries(inputs)),
        code,
      },
      maxTokens: 2000,
    };
    const answer = await askForWork(ctx, request, failure);
    stopIfGivenUp(answer, failure);

    code = unquoted(answer.code).replace(/\n?$/, '\n');
    checkSize(code);

    progress(t`gate: real input`);
    const [page] = samples;
    const reach = page && { url: page.url, mediaType: mediaTypeOf(page.contentType) };
    return { files: { [PART_FILE]: code }, proof: await check(samples), ...reach };
  };
}
