// The "notes" card: its notes, the newest first. Each opens in place.
import { isPrivateNote, noteNames, noteText } from '../../features/reading/queries.ts';
import type { Context } from '../../kernel.ts';
import { isDate } from '../../lib/calendar.ts';
import { sha256 } from '../../lib/digest.ts';
import { Fault } from '../../lib/fault.ts';
import { type Content, html } from '../../lib/html.ts';
import { t } from '../../lib/translate.ts';
import type { Helpers } from '../helpers/index.ts';
import { markdownTitle, renderMarkdown } from '../helpers/markdown.ts';
import { paged, placeholder, remarks } from '../helpers/markup.ts';
import type { Query, Visit } from '../types.ts';

const NOTES_SHOWN = 6;

/** A note that is fetched when it is opened. `id` tells apart two places that show the same note. */
export function openableNote(id: string, file: string, summary: Content) {
  return html`<details class="note" id="${id}" data-place data-src="/note?file=${encodeURIComponent(file)}">
    <summary>${summary}</summary>
    <div data-loaded></div>
  </details>`;
}

export function notes({ persona: { locale }, store, panel }: Context, { labels }: Helpers) {
  const say = locale.panel.notes;

  function renderNote(file: string) {
    const title = markdownTitle(noteText(store, file)) ?? file;
    const date = isDate(file.slice(0, 10)) && labels.shortDate(file);
    const summary = [title, remarks(date, isPrivateNote(file) && locale.notes.list.private)];
    return openableNote(`note-${sha256(file).slice(0, 10)}`, file, summary);
  }

  function render(query: Query) {
    const files = noteNames(store).filter((file) => file.endsWith('.md'));
    const { shown, more } = paged(files.reverse(), query, 'notes', NOTES_SHOWN, locale);
    return files.length > 0 ? [shown.map(renderNote), more] : placeholder(say.empty);
  }

  /** Reads only a name that the folder lists, so that no path can lead out of the folder. */
  function showNote({ query: { file = '' } }: Visit) {
    if (!noteNames(store).includes(file)) throw new Fault('absent', t`There is no such note.`);
    return html`${renderMarkdown(noteText(store, file))}`;
  }

  panel.cards.define({ name: 'notes', title: say.title, view: 'desk', render });
  panel.routes.define({ name: 'note', path: '/note', handle: showNote });
}
