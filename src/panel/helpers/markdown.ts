// Renders the Markdown of diary pages and notes: headings, paragraphs and numbered sources.
import { parseHttpUrl } from '../../lib/address.ts';
import { type Html, html, link, withLinks } from '../../lib/html.ts';

export const markdownTitle = (markdown: string) => /^# (.*)/.exec(markdown)?.[1];

function renderLine(line: string): Html {
  const [, number, address = ''] = /^\[?(\d+)[.\]] <?(\S+?)>?$/.exec(line) ?? [];
  const source = parseHttpUrl(address);

  if (source)
    return html`<small class="source">${number}. ${link(source.href, source.hostname)}</small> `;
  if (line.startsWith('- ')) return html`<p class="item">${withLinks(line.slice(2))}</p>`;
  return line.startsWith('## ') ? html`<h3>${line.slice(3)}</h3>` : html`<p>${withLinks(line)}</p>`;
}

/** Leaves out the title. */
export function renderMarkdown(markdown: string): Html[] {
  return markdown
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('# '))
    .map(renderLine);
}
