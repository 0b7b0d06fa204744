// What surrounds every page: its head, the menu, and the notice that a program wrote it.
import { type Content, html } from '../../lib/html.ts';
import { FEED, HOME, pageOf, SECTIONS, type Section, STYLES } from './names.ts';
import type { Site } from './site.ts';

export interface Page {
  file: string;
  section?: Section;
  title: string;
  /** Which of its section's pages it is, for the browser's tab. */
  part?: string;
  body: Content;
}

/** A browser may give a local file no origin, and then 'self' would not match its style sheet. */
const POLICY = "default-src 'none'; style-src 'self' file:; base-uri 'none'; form-action 'none'";

export function framed({ section, title, part, body }: Page, site: Site): string {
  const { say, name } = site;
  const menu = SECTIONS.map(
    (one) =>
      html`<a href="${pageOf(one)}"${one === section && html` aria-current="true"`}>${say.sections[one].title}</a>`,
  );

  return html`<!doctype html>
    <html lang="${site.locale.tag}">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="referrer" content="no-referrer">
      <title>${[title, part, section && name].filter(Boolean).join(' · ')}</title>
      <link rel="stylesheet" href="${STYLES}">
      <link rel="alternate" type="application/atom+xml" href="${FEED}" title="${say.title(name)}">
    </head>
    <body>
      <header>
        <p><a href="${HOME}">${name}</a> <span class="small">${say.byline}</span></p>
        <nav>${menu}</nav>
      </header>
      <main class="${section}">
        ${site.isSimulated && html`<p class="notice">${say.simulated}</p>`}
        <h1>${title}</h1>
        ${body}
      </main>
      <footer class="small"><p>${say.notice(name)}</p><p><a href="${FEED}">${say.feed}</a></p></footer>
    </body>
    </html>
  `.markup;
}
