// All the files of the site. None has the time of publishing, so an unchanged record gives the same text.
import { type Content, html } from '../../lib/html.ts';
import { createArchive, type Kind } from './archive.ts';
import { beliefList, beliefPages, hasPage, heldIn } from './beliefs.ts';
import { calibrationPage } from './calibration.ts';
import { entriesOf } from './entries.ts';
import { feedOf } from './feed.ts';
import { framed, type Page } from './frame.ts';
import { FEED, HOME, pageOf, type Section, STYLES } from './names.ts';
import type { Journal } from './records.ts';
import type { Site } from './site.ts';
import { CSS } from './styles.ts';

/** How many of each the home page shows. */
const AT_HOME = { readings: 4, beliefs: 5, reversals: 2, posts: 2, growth: 1 };

/** XML allows none of these, not even as a reference. They include half of a surrogate pair. */
const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** The text of each file, by its name. `base` is the site's address, or empty. */
export function filesOf(journal: Journal, site: Site, base: string): Map<string, string> {
  const { say, name } = site;
  const entries = entriesOf(journal, site);
  const archive = createArchive(site, new Set(journal.beliefs.filter(hasPage).map(({ id }) => id)));
  const held = heldIn(journal.beliefs);

  const preview = (section: Section, count: number, content: Content) =>
    count > 0 &&
    html`<section class="${section}">
      <h2>${say.sections[section].title} <a class="small" href="${pageOf(section)}">${say.all(count)}</a></h2>
      ${content}
    </section>`;

  function latest(kind: Kind) {
    const articles = entries[kind]
      .slice(0, AT_HOME[kind])
      .map((entry) => archive.article(kind, entry));
    return preview(kind, entries[kind].length, articles);
  }

  const previews = [
    latest('readings'),
    preview('beliefs', held.length, beliefList(held.slice(0, AT_HOME.beliefs), site)),
    latest('reversals'),
    latest('posts'),
    latest('growth'),
  ];
  const home = html`<p class="about">${say.about(name)}</p>
    ${previews.some(Boolean) ? previews : html`<p>${say.empty}</p>`}`;

  const pages: Page[] = [
    { file: HOME, title: say.title(name), body: home },
    ...(Object.keys(entries) as Kind[]).flatMap((kind) => archive.pages(kind, entries[kind])),
    ...beliefPages(journal.beliefs, site),
    calibrationPage(journal.score, site),
  ];
  const files: [string, string][] = [
    ...pages.map((page): [string, string] => [page.file, framed(page, site)]),
    [FEED, feedOf(entries, site, base)],
    [STYLES, CSS],
  ];
  return new Map(files.map(([file, text]) => [file, text.replace(NOT_IN_XML, '')]));
}
