// Parses and writes a SKILL.md: YAML front matter, and then Markdown. It reads only the plain YAML that skills use.

export interface Skill {
  name: string;
  description: string;
  /** From `metadata.acts`: the acts that it is for. */
  acts: string[];
  /** From `metadata.when`: with these, it applies only to a prompt that has one of them. */
  when: string[];
  body: string;
}

const FRONT_MATTER = /^---\r?\n(.*?)\r?\n---[ \t]*(?:\r?\n|$)(.*)$/s;

function unquoted(value: string): string {
  if (/^".*"$/.test(value)) return value.slice(1, -1).replace(/\\(["\\])/g, '$1');
  return /^'.*'$/.test(value) ? value.slice(1, -1).replaceAll("''", "'") : value;
}

/** The value of a key, with the lines below it that are indented further. An unquoted colon is tolerated. */
function fieldOf(yaml: string, key: string, indent = ''): string {
  const pattern = new RegExp(`^(${indent})${key}:(.*(?:\\r?\\n\\1[ \\t]+.*)*)`, 'm');
  const [, , value = ''] = pattern.exec(yaml) ?? [];
  return unquoted(
    value
      .replace(/^\s*[|>][-+]?\s*\n/, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

function listOf(value: string, separator: RegExp): string[] {
  return value
    .replace(/^\[|\]$/g, '')
    .split(separator)
    .map((item) => unquoted(item.trim()))
    .filter((item) => item && item !== '-');
}

/** Undefined if it has no description, which the format requires. */
export function parseSkill(text: string): Skill | undefined {
  const [, yaml = '', body = ''] = FRONT_MATTER.exec(text.trimStart()) ?? [];
  const description = fieldOf(yaml, 'description');
  if (!description) return undefined;

  return {
    name: fieldOf(yaml, 'name'),
    description,
    acts: listOf(fieldOf(yaml, 'acts', '[ \\t]+'), /[\s,]+/),
    when: listOf(fieldOf(yaml, 'when', '[ \\t]+'), /[,，、]/),
    body: body.trim(),
  };
}

/** The fields of the front matter must be single lines. */
export function skillText({ name, description, acts, when, body }: Skill): string {
  const lines = [
    `name: ${name}`,
    `description: ${JSON.stringify(description)}`,
    'metadata:',
    `  acts: ${acts.join(' ')}`,
    ...(when.length > 0 ? [`  when: ${JSON.stringify(when.join(', '))}`] : []),
  ];
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}
