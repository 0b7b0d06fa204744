// The pages of the vault. None has the time of the export, so an unchanged record gives the same text.
import { parseHttpUrl, siteOf } from '../../lib/address.ts';
import { isPublic } from '../../lib/audience.ts';
import { percent } from '../../lib/format.ts';
import { round, top } from '../../lib/math.ts';
import { capitalise } from '../../lib/text.ts';
import type { Locale } from '../../locales/types.ts';
import { paragraphs } from '../print.ts';
import { beliefPage, dayOf, drawsOn, isRaisedBy, linksTo, siteLink } from './belief-page.ts';
import { diaryBody, escaped, frontMatter, section } from './markdown.ts';
import type { Mind } from './mind.ts';
import { INDEX } from './names.ts';

const sitesIn = (urls: readonly string[]) => [
  ...new Set(urls.filter((url) => parseHttpUrl(url)).map(siteOf)),
];

/** The text of each file, by its path. */
export function pagesOf(mind: Mind, name: string, locale: Locale): Map<string, string> {
  const { notes, beliefs, questions, diary, sources } = mind;
  const { why } = locale.commands;
  const say = locale.notes.vault;

  const beliefLines = (some: Mind['beliefs']) =>
    top(some, Infinity, ({ confidence }) => confidence).map(
      ({ link, confidence }) => `${link} (${percent(confidence)})`,
    );

  /** The beliefs that are held, and then the others. */
  const beliefSections = (some: Mind['beliefs']) =>
    paragraphs(
      section(say.beliefs, beliefLines(some.filter(({ held }) => held))),
      section(say.notHeld, beliefLines(some.filter(({ held }) => !held))),
    );

  function notePage(note: Mind['notes'][number]) {
    return paragraphs(
      frontMatter('note', { date: note.date, private: note.isPrivate }),
      `# ${escaped(note.title)}`,
      note.body,
      beliefSections(beliefs.filter(({ evidence }) => drawsOn(note, evidence))),
      section(
        say.sites,
        sitesIn(note.urls).map((site) => siteLink(mind, site)),
      ),
    );
  }

  function questionPage(thread: Mind['questions'][number]) {
    const { at, status } = thread;
    const field = (label: string, text?: string) =>
      text && `**${capitalise(label)}:** ${escaped(text)}`;

    return paragraphs(
      frontMatter('question', { date: dayOf(at), status, private: !isPublic(thread) }),
      `# ${escaped(thread.question)}`,
      field(why.status, why.statuses[status]),
      field(why.answer, thread.answer),
      field(why.thought, thread.thought === thread.answer ? undefined : thread.thought),
      field(why.missing, thread.missing),
      beliefSections(
        beliefs.filter((one) => one.claim === thread.answer || isRaisedBy(thread, one.evidence)),
      ),
    );
  }

  function diaryPage({ date, text }: Mind['diary'][number]) {
    return paragraphs(
      frontMatter('diary', { date, private: true }),
      `# ${date}`,
      diaryBody(text),
      section(say.notes, linksTo(notes.filter((note) => note.date === date))),
    );
  }

  function sourcePage({ site, trust, worth, reads, alike = [] }: Mind['sources'][number]) {
    return paragraphs(
      frontMatter('source', { trust: round(trust, 2), reads }),
      `# ${escaped(site)}`,
      say.record(percent(trust), percent(worth), reads),
      section(
        say.alike,
        alike.map((other) => siteLink(mind, other)),
      ),
      beliefSections(beliefs.filter(({ evidence }) => evidence.some((one) => one.site === site))),
    );
  }

  const index = paragraphs(
    frontMatter('index', {}),
    `# ${say.index(escaped(name))}`,
    say.about,
    section(
      say.notes,
      notes.toReversed().map(({ link, date }) => (date ? `${link} (${date})` : link)),
    ),
    section(say.questions, linksTo(questions.filter(({ status }) => status === 'open'))),
    beliefSections(beliefs),
    section(say.endedQuestions, linksTo(questions.filter(({ status }) => status !== 'open'))),
    section(say.diary, linksTo(diary.toReversed())),
    section(
      say.sources,
      sources.map(({ link, trust }) => `${link} (${why.trusted(percent(trust))})`),
    ),
  );

  const written = <T extends { path: string }>(records: T[], textOf: (record: T) => string) =>
    records.map((record) => [record.path, `${textOf(record)}\n`] as const);

  return new Map([
    [INDEX, `${index}\n`],
    ...written(notes, notePage),
    ...written(beliefs, (belief) => beliefPage(belief, mind, locale)),
    ...written(questions, questionPage),
    ...written(diary, diaryPage),
    ...written(sources, sourcePage),
  ]);
}
