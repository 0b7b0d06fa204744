// `hh week`: the letter on the week. It shows the saved one, or has one written, or else shows the plain one.
import { compose, recentLetter, weekOf } from '../features/reading/letter/queries.ts';
import type { Letter } from '../features/reading/letter/state.ts';
import { Fault } from '../lib/fault.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { localeOf } from './locale.ts';
import { openFiles } from './open.ts';
import { hanging, show, warn } from './print.ts';

/** `why` says why the model did not write it. */
type Shown = Letter & { by: 'model' | 'code'; why?: string };

/** Resolves to the reason if no letter was written. */
async function askForLetter(input: Input): Promise<string | undefined> {
  try {
    await askLife(input, 'write-letter', input.flags.fresh ? { fresh: 'yes' } : {});
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return error.message;
  }
}

export async function run(input: Input) {
  const view = openFiles(input, warn);
  const locale = await localeOf(view);
  const say = locale.notes.letter;

  async function find(): Promise<Shown> {
    const saved = recentLetter(view);
    if (saved && !input.flags.fresh) return { ...saved, by: 'model' };

    const week = weekOf(view, locale);
    const plain: Shown = {
      at: view.time.iso(view.time.now()),
      ...compose(week, locale),
      by: 'code',
    };
    if (week.pages === 0) return plain;

    const why = input.flags.dry ? say.simulated : await askForLetter(input);
    const written = !why && recentLetter(openFiles(input));
    return written ? { ...written, by: 'model' } : { ...plain, why };
  }

  show(input.flags.json, await find(), ({ text, why }) =>
    hanging('', why ? `${text}\n\n${say.plain(why)}` : text),
  );
}
