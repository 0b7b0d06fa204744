// Reads the material out of a prompt's text, where each piece is a block of lines inside a tag.

/** Returns the lines of the piece of material with this name, or none if the prompt lacks it. */
export type Material = (tag: string) => string[];

/** A function for each prompt name, which builds the answer from the prompt's material. */
export type Answers = Record<string, (material: Material) => object>;

export function materialIn(text: string): Material {
  return (tag) => {
    const opening = `<${tag}>\n`;
    const start = text.indexOf(opening);
    if (start < 0) return [];

    return text.slice(start + opening.length, text.indexOf(`\n</${tag}>`, start)).split('\n');
  };
}

/** Returns the number that starts a line of a numbered list, or "none" if there is no line. */
export function itemNumber(line: string | undefined): string {
  return line === undefined ? 'none' : `${Number.parseInt(line, 10)}`;
}
