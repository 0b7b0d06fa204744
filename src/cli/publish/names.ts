// The names of the site's files. All are in one folder, so a link is only a name. None has anyone's words.
import { sha256 } from '../../lib/digest.ts';
import type { Layout } from '../output/layout.ts';

/** In the order of the menu. */
export const SECTIONS = [
  'readings',
  'beliefs',
  'reversals',
  'calibration',
  'posts',
  'growth',
] as const;

export type Section = (typeof SECTIONS)[number];

export const HOME = 'index.html';
export const FEED = 'feed.xml';
export const STYLES = 'journal.css';

const PAGE = new RegExp(`^(?:${SECTIONS.join('|')}|belief)(?:-[a-z\\d-]+)?\\.html$`);

/** A web server may run as another user, so the modes are the usual ones, less the umask. */
export const SITE: Layout = {
  command: 'publish',
  isPage: (file) => [HOME, FEED, STYLES].includes(file) || PAGE.test(file),
  modes: { file: 0o666, folder: 0o777 },
};

/** A record's id, or a digest of one that could not be part of a file's name. */
export const safeId = (id: string) => (/^[a-z\d]{1,32}$/.test(id) ? id : sha256(id).slice(0, 12));

export const pageOf = (section: Section, part?: string | number) =>
  part === undefined ? `${section}.html` : `${section}-${part}.html`;

export const beliefPageOf = (id: string) => `belief-${safeId(id)}.html`;
