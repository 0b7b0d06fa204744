// The two things that the agent does with a note: it reads one, and it compares one with something
// that it read on the web. Each leaves a private episode and a story line, and moves nothing public.
import { pathToFileURL } from 'node:url';
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { codeOf } from '../../../lib/fault.ts';
import type { Stamped } from '../../../lib/origin.ts';
import * as s from '../../../lib/schema.ts';
import { withoutUrls } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Outcome } from '../../../loop/acts.ts';
import type { Episode } from '../../memory/state.ts';
import { inOwnWords } from '../page-prompts.ts';
import { isPdf, markOf, readBytes, textOf } from './files.ts';
import type { Chosen } from './look.ts';
import { type NoteText, parseNote, titleFromPath } from './markdown.ts';
import { followedFolders } from './queries.ts';
import { forgottenMarks, readNotes, recordReading } from './records.ts';
import { FOLDERS, MAX_COMPARISONS, MAX_FAILED, textFileOf } from './state.ts';

const SALIENCE = { note: 0.55, bearing: 0.7 };
const RETRY_MS = 7 * DAY;
/** In characters. */
const MAX_ADDED = 1500;
/** The trace must not name a note, because growth reads it. */
const SKIPPED: Outcome = { ok: true, note: 'skipped' };

/** A note may be a clipping, so it is trusted as a page is. It must never count as the owner's word. */
const stampOf = ({ id }: Chosen): Stamped => ({ id, origin: 'web', audience: OWNER });

/** Undefined if it gives no text. */
async function openNote(ctx: Context, { file: { path } }: Chosen): Promise<NoteText | undefined> {
  const bytes = await ctx.time.working(readBytes(path)).catch(() => undefined);
  if (!bytes) return undefined;

  if (!isPdf(path)) {
    const note = parseNote(path, textOf(bytes) ?? '');
    return note.text ? note : undefined;
  }

  const download = { url: pathToFileURL(path).href, contentType: 'application/pdf', bytes };
  const result = await ctx.time.working(ctx.serial('world/read-file', download));
  ctx.time.stopping.throwIfAborted();
  return result && 'text' in result
    ? { title: titleFromPath(path), names: [], text: result.text }
    : undefined;
}

/** The owner may have had it forgotten, or unfollowed its folder, since it was chosen. */
function isAllowed({ store }: Context, { id, mark, folder }: Chosen): boolean {
  const forgotten = forgottenMarks(store);
  const isFollowed = followedFolders(store).some(({ target }) => target === folder);
  return isFollowed && !forgotten.has(id) && !forgotten.has(mark);
}

function unlessFiltered(error: unknown): undefined {
  if (codeOf(error) !== 'filtered') throw error;
}

function setAside({ store, time }: Context, { mark }: Chosen): Outcome {
  store.open(FOLDERS).update((state) => {
    const others = state.failed.filter((one) => one.mark !== mark);
    state.failed = [...others, { mark, until: time.iso(time.now() + RETRY_MS) }].slice(-MAX_FAILED);
  });
  return SKIPPED;
}

function linesAdded(before: string | undefined, text: string): string {
  const known = new Set(before?.split('\n'));
  const added = before === undefined ? [] : text.split('\n').filter((line) => !known.has(line));
  return added.join('\n').slice(-MAX_ADDED);
}

export async function readNote(ctx: Context, chosen: Chosen): Promise<Outcome> {
  const { store, time, voice } = ctx;
  const { folders: words, story: say } = ctx.persona.locale;
  const prompt = ctx.persona.locale.prompts.read_note;
  const { id, folder, file } = chosen;

  const note = await openNote(ctx, chosen);
  if (!isAllowed(ctx, chosen)) return SKIPPED;
  if (!note) return setAside(ctx, chosen);

  const { title, text } = note;
  const isAgain = readNotes(store).some((one) => one.id === id);
  const added = linesAdded(store.read(textFileOf(id)), text);
  const answer = await ctx.engine
    .ask({
      name: 'read_note',
      tier: 'deep',
      schema: s.object({
        found: s.words(360, prompt.found),
        story: s.string({ maxLength: 360, description: prompt.story }),
      }),
      mayOmit: ['story'],
      text: prompt.text,
      system: await voice.shortIdentity(),
      material: { title, note: { text, about: `${title} ${added}` }, 'newly-added': added },
      subject: 'note',
      maxTokens: 500,
    })
    .catch(unlessFiltered);
  if (!isAllowed(ctx, chosen)) return SKIPPED;
  if (!answer) return setAside(ctx, chosen);

  const found = say.sentence(voice.withoutMood(withoutUrls(answer.found)));
  const episode = ctx.memory.remember({
    text: words.learned(title, found),
    salience: SALIENCE.note,
    from: [stampOf(chosen)],
  });

  const mark = isPdf(file.path) ? chosen.mark : markOf(text);
  const record = { id, at: time.iso(), folder, title, mark, episodes: [episode.id] };
  recordReading(store, record, ctx.net.scrubProse?.(text) ?? text);
  store.open(FOLDERS).update((state) => {
    const date = time.date();
    state.today = { date, count: state.today.date === date ? state.today.count + 1 : 1 };
  });

  const opening = isAgain ? words.openedAgain(title) : words.opened(title);
  return {
    ok: true,
    details: { episode: episode.id },
    story: inOwnWords(ctx, answer.story, opening) ?? say.join([opening, found]),
    satisfies: { curiosity: 0.15 },
  };
}

export async function compareNote(
  ctx: Context,
  chosen: Chosen,
  reading: Episode,
): Promise<Outcome> {
  const { folders: words, story: say } = ctx.persona.locale;
  const prompt = ctx.persona.locale.prompts.compare_note;
  const mayGoOn = () => isAllowed(ctx, chosen) && ctx.memory.get(reading.id) !== undefined;

  const note = await openNote(ctx, chosen);
  if (!mayGoOn()) return SKIPPED;
  if (!note) return setAside(ctx, chosen);

  const answer = await ctx.engine
    .ask({
      name: 'compare_note',
      tier: 'fast',
      schema: s.object({
        bears: s.boolean({ description: prompt.bears }),
        how: s.string({ maxLength: 300, description: prompt.how }),
      }),
      mayOmit: ['how'],
      text: prompt.text,
      system: await ctx.voice.shortIdentity(),
      material: {
        title: note.title,
        note: { text: note.text, about: reading.text },
        found: reading.text,
      },
      subject: 'note',
      maxTokens: 300,
    })
    .catch(unlessFiltered);
  if (!mayGoOn()) return SKIPPED;

  const how = answer?.bears ? say.sentence(ctx.voice.withoutMood(withoutUrls(answer.how))) : '';
  const episode = how
    ? ctx.memory.remember({
        text: words.bearing(note.title, how),
        url: reading.url,
        salience: SALIENCE.bearing,
        from: [stampOf(chosen), reading],
      })
    : undefined;

  const comparison = {
    at: ctx.time.iso(),
    reading: reading.id,
    note: chosen.id,
    episode: episode?.id,
  };
  ctx.store.open(FOLDERS).update((state) => {
    state.comparisons = [...state.comparisons, comparison].slice(-MAX_COMPARISONS);
  });

  if (!episode) return { ok: true, note: 'no bearing' };
  return {
    ok: true,
    details: { episode: episode.id },
    story: words.noticed(note.title, how),
    satisfies: { curiosity: 0.05 },
  };
}
