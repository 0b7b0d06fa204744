// Lays out a pursuit's note. Its evidence is numbered in the order in which the text cites it.
import { siteOf } from '../../../lib/address.ts';
import { bullets } from '../../../lib/text.ts';
import type { Locale } from '../../../locales/types.ts';
import { numbersCitedIn, renumbered } from '../citations.ts';
import { asNoteText } from '../notes.ts';
import type { Finding, Pursuit } from './state.ts';

export function noteOf(pursuit: Pursuit, today: string, { pursuit: say }: Locale): string {
  const { subject, at, believed, against, questions, findings } = pursuit;
  const cited = numbersCitedIn(`${believed} ${against}`).flatMap(
    (number) => findings.find((finding) => finding.number === number) ?? [],
  );
  const inOrder = (text: string) =>
    renumbered(text, (number) => cited.findIndex((one) => one.number === number) + 1 || undefined);

  function evidenceLine({ quote, title, url, copyOf }: Finding, index: number): string {
    const isFirstOfPage = cited.findIndex((one) => one.url === url) === index;
    const hasTitle = isFirstOfPage && title !== siteOf(url);
    const source = [hasTitle && asNoteText(title), siteOf(url), copyOf && say.copies(copyOf)];
    return `${index + 1}. ${say.quoted(asNoteText(quote))} ${source.filter(Boolean).join(', ')} <${url}>`;
  }

  const section = (heading: string, text: string) => text && `## ${heading}\n\n${text}`;
  const parts = [
    `# ${asNoteText(subject)}`,
    inOrder(believed),
    section(say.against, inOrder(against)),
    section(say.open, bullets(questions.map(({ text }) => asNoteText(text)))),
    section(say.evidence, cited.map(evidenceLine).join('\n')),
    say.dates(at.slice(0, 10), today),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
