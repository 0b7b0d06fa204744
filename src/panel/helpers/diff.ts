// Renders a text that holds unified diffs: its prose as prose, and each file's changes in colour.
import { type Content, html } from '../../lib/html.ts';

const FILE_HEADER = /^--- \S+\n\+\+\+ (?:b\/)?(\S+)\n(?=@@ )/m;
const CLASS_BY_SIGN: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

export const holdsDiff = (text: string) => FILE_HEADER.test(text);

function renderLine(line: string) {
  return html`<span class="${CLASS_BY_SIGN[line.charAt(0)]}">${line}</span>`;
}

/** A paragraph with columns, such as the table of a rehearsal, keeps its spacing. */
function renderProse(text: string): Content {
  const paragraphs = text.split(/\n{2,}/).filter((paragraph) => paragraph.trim());

  return paragraphs.map((paragraph) =>
    /\S {2,}\S|^\|/m.test(paragraph)
      ? html`<pre tabindex="0">${paragraph}</pre>`
      : html`<p>${paragraph.trim()}</p>`,
  );
}

/** `body` starts with the file's hunks. Every line of a hunk starts with a sign or a space. */
function renderFile(path: string, body: string): Content {
  const lines = body.split('\n');
  const end = lines.findIndex((line) => !/^[-+@ \\]/.test(line));
  const changes = end < 0 ? lines : lines.slice(0, end);
  const countOf = (sign: string) => changes.filter((line) => line.startsWith(sign)).length;

  return html`<details class="diff" open>
      <summary><code>${path}</code> <small>+${countOf('+')} −${countOf('-')}</small></summary>
      <pre>${changes.map(renderLine)}</pre>
    </details>
    ${renderProse(lines.slice(changes.length).join('\n'))}`;
}

export function renderWithDiffs(text: string): Content {
  const [before = '', ...parts] = text.split(FILE_HEADER);
  const files = parts.map(
    (path, index) => index % 2 === 0 && renderFile(path, parts[index + 1] ?? ''),
  );
  return [renderProse(before), files];
}
