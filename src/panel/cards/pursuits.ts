// The "pursuits" card: the subjects that it keeps at. Each opens to its note.
import type { Pursuit } from '../../features/reading/pursuits/state.ts';
import { allPursuits, noteNames } from '../../features/reading/queries.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder, remarks } from '../helpers/markup.ts';
import { openableNote } from './notes.ts';

const ENDED_SHOWN = 2;

export function pursuits({ persona: { locale }, store, panel }: Context, { labels }: Helpers) {
  const say = locale.panel.pursuits;
  const words = locale.following.command;

  function renderPursuit({ id, subject, note, rounds, findings, questions, endedAt }: Pursuit) {
    const next = questions.find(({ isSearched }) => !isSearched);
    const summary = [
      subject,
      remarks(
        words.pursued(rounds, findings.length),
        endedAt && words.ended(labels.shortDate(endedAt)),
      ),
      next && !endedAt && remarks(say.next(next.text)),
    ];

    const hasNote = noteNames(store).includes(note);
    return hasNote
      ? openableNote(`pursuit-${id}`, note, summary)
      : html`<p class="note">${summary}</p>`;
  }

  function render() {
    const all = allPursuits(store).toReversed();
    const open = all.filter(({ endedAt }) => !endedAt);
    const ended = all.filter(({ endedAt }) => endedAt).slice(0, ENDED_SHOWN);
    return all.length > 0 ? [...open, ...ended].map(renderPursuit) : placeholder(say.empty);
  }

  panel.cards.define({ name: 'pursuits', title: say.title, view: 'desk', render });
}
