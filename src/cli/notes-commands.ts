// The commands that show what came of its reading, with their help text.
import type { Command } from './commands.ts';

export const notesCommands = (viewFlags: Command['flags']): Record<string, Command> => ({
  notes: {
    args: '[WHICH]',
    maxArgs: Infinity,
    about: 'its notes; or one of them, by number or by words of its title',
    flags: viewFlags,
    load: () => import('./notes.ts'),
  },
  week: {
    about: 'its letter on the week: what it learned, where it was wrong, and what to read',
    flags: { fresh: 'write a new one, even if it has one from the last seven days', ...viewFlags },
    load: () => import('./week.ts'),
  },
  export: {
    args: 'DIR',
    maxArgs: 1,
    about: 'write its notes, beliefs, questions, diary and sources as a Markdown vault',
    flags: viewFlags,
    load: () => import('./export.ts'),
  },
});
