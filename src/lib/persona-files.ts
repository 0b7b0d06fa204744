// The names of the persona's files that both the import and a life need.
import { listFolder } from './files.ts';

/** The persona's first message. */
export const GREETING = 'greeting.md';

export const lorebooksIn = (folder: string) =>
  listFolder(folder).filter((name) => /^lorebook.*\.json$/.test(name));
