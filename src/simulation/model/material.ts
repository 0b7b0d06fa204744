// Reads the material out of a prompt's text, where each piece is a block of lines inside a tag.
import type { BackendRequest } from '../../model/types.ts';

export interface Material {
  /** Returns the lines of the piece of material with this name, or none if the prompt lacks it. */
  (tag: string): string[];
  /** The text outside the pieces. */
  task(): string;
  /** The identity. */
  system: string;
  /** Returns the phrases that are not in the conversation so far, or all of them if each one is. */
  unsaid(phrases: string[]): string[];
}

/** A function for each prompt name, which builds the answer from the prompt's material. */
export type Answers = Record<string, (material: Material) => object>;

export function materialIn({ text, system }: BackendRequest): Material {
  function linesOf(tag: string) {
    const opening = `<${tag}>\n`;
    const start = text.indexOf(opening);
    if (start < 0) return [];

    return text.slice(start + opening.length, text.indexOf(`\n</${tag}>`, start)).split('\n');
  }

  function unsaid(phrases: string[]) {
    const earlier = linesOf('earlier').join('\n');
    const fresh = phrases.filter((phrase) => !earlier.includes(phrase));
    return fresh.length > 0 ? fresh : phrases;
  }

  const task = () => text.replace(/^<([\w-]+)>\n.*?\n<\/\1>$/gms, '');

  return Object.assign(linesOf, { task, system, unsaid });
}

/** Returns the number that starts a line of a numbered list, or "none" if there is no line. */
export function itemNumber(line: string | undefined): string {
  return line === undefined ? 'none' : `${Number.parseInt(line, 10)}`;
}

/** Reads a line such as "1. remind: stretch | Monday 2027-03-01 21:00 | daily". The number is optional. */
export function intentionIn(line: string) {
  const [head = '', time = '', period] = line.split(' | ');
  const [, kind = '', about = line] = /([a-z_]+): (.+)/.exec(head) ?? [];
  const [weekday = '', date = ''] = time.split(' ');
  return { kind, about, weekday, date, isRepeating: period !== undefined };
}
