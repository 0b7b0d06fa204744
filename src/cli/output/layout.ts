// What differs between the folders that `hh export` and `hh publish` keep up to date.

export interface Layout {
  /** It names the manifest and the temporary files. */
  command: 'export' | 'publish';
  /** Whether the command could have written this path. No other is ever removed. */
  isPage(file: string): boolean;
  modes: { file: number; folder: number };
}

/** Equal for names that some file system takes for one. */
export const foldedName = (name: string) =>
  name.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
