// The simulated model's answers about the notes in a followed folder.
import { cut, sentences } from '../../lib/text.ts';
import type { Answers } from './material.ts';

/** The first sentence that is no heading or property. */
function openingOf(lines: readonly string[]): string {
  const prose = lines.filter((line) => !/^(?:#|[\w-]+: )/.test(line));
  return cut(sentences(prose.join('\n'))[0] ?? lines[0] ?? '', 280);
}

export const folderAnswers: Answers = {
  read_note: (material) => ({
    found: openingOf([...material('newly-added'), ...material('note')]),
  }),
  compare_note: (material) => ({ bears: true, how: openingOf(material('found')) }),
};
