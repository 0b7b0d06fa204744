// Gives each page of the vault a file name that is safe on any system, and that no other page has.
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../../lib/files.ts';
import { cut, cutToBytes, oneLine } from '../../lib/text.ts';
import { foldedName, type Layout } from '../output/layout.ts';

const FOLDERS = ['Notes', 'Beliefs', 'Questions', 'Diary', 'Sources'] as const;
export const INDEX = 'Index.md';

const PAGE_PATH = new RegExp(`^(?:${FOLDERS.join('|')})/[^/\\\\:\\0]+\\.md$`);

/** Its manifest also marks the folder as an export, which the agent does not read as the owner's notes. */
export const VAULT: Layout = {
  command: 'export',
  isPage: (file) => file === INDEX || PAGE_PATH.test(file),
  modes: { file: PRIVATE_FILE, folder: PRIVATE_FOLDER },
};

export interface Place {
  /** From the top of the vault, with "/" between its parts. */
  path: string;
  /** An Obsidian link to it. */
  link: string;
}

/** A file system allows 255 bytes, and some count an accented letter as several characters. */
const MAX_NAME = { length: 60, bytes: 120 };
const MAX_LABEL_LENGTH = 240;

const UNSAFE_IN_NAME = /[^\p{L}\p{M}\p{N} ',.-]/gu;
const UNSAFE_IN_LABEL =
  /[^\p{L}\p{M}\p{N} '"’“”,.;?!()°/，。？！、：；《》（）%:-]|%(?=%)|:(?=[:/])/gu;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\p{N}|lpt\p{N})(?= *\.|$)/iu;

function safeName(title: string): string {
  const words = oneLine(title.normalize('NFC').replace(UNSAFE_IN_NAME, ' '));

  return cutToBytes(cut(words, MAX_NAME.length), MAX_NAME.bytes)
    .replace(/\.{2,}|\.(?=md[ .…]*$)/gi, ' ')
    .replace(/^[ .-]+|[ .,…]+$/g, '')
    .replace(RESERVED_ON_WINDOWS, '$&-');
}

/** The first to ask for a name gets it. An id in the name keeps it the same when a namesake goes. */
export function createPlaces() {
  const taken = new Set<string>();

  return (folder: (typeof FOLDERS)[number], title: string, label = title, id = ''): Place => {
    const base = [safeName(title), safeName(id)].filter(Boolean).join(' ') || 'Untitled';

    let name = `${folder}/${base}`;
    for (let count = 2; taken.has(foldedName(name)); count++) name = `${folder}/${base} ${count}`;
    taken.add(foldedName(name));

    const shown = cut(oneLine(label.replace(UNSAFE_IN_LABEL, ' ')), MAX_LABEL_LENGTH) || base;
    return { path: `${name}.md`, link: `[[${name}|${shown}]]` };
  };
}
