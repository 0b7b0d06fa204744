// Changes one value in the text of a JSON object. Every other character stays as it was, and so do
// the order of the keys, the layout, and numbers too long for a double.

interface Member {
  key: string;
  /** Where its key starts. */
  start: number;
  value: Span;
}

interface Span {
  start: number;
  end: number;
  /** Only an object has them. */
  members?: Member[];
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^\s"{}[\],:]+/g;

/** The text must be valid JSON. */
function parse(text: string): Span {
  const open: { span: Span; key?: Omit<Member, 'value'> }[] = [];
  let root: Span = { start: 0, end: 0 };

  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    const parent = open.at(-1);

    if (parent && (token === '}' || token === ']')) {
      parent.span.end = start + 1;
      open.pop();
    } else if (parent?.span.members && !parent.key) {
      parent.key = { key: JSON.parse(token), start };
    } else {
      const span = { start, end: start + token.length, members: token === '{' ? [] : undefined };
      if (parent?.key) parent.span.members?.push({ ...parent.key, value: span });

      if (parent) parent.key = undefined;
      else root = span;
      if (token === '{' || token === '[') open.push({ span });
    }
  }
  return root;
}

/** Each member at this path, in the order of the text. A key or its section may be given twice. */
function find(object: Span, [key, ...rest]: string[]): { object: Span; member: Member }[] {
  const members = object.members?.filter((member) => member.key === key) ?? [];
  return members.flatMap((member) =>
    rest.length > 0 ? find(member.value, rest) : { object, member },
  );
}

const splice = (text: string, start: number, end: number, put = '') =>
  text.slice(0, start) + put + text.slice(end);

const spaceBefore = (text: string, at: number) =>
  text.slice(text.slice(0, at).trimEnd().length, at);

function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', at) + 1))?.[0] ?? '';
}

function layoutOf(text: string) {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  return { newline, step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' };
}

/** An object takes several lines, unless the member that holds it shares its line. */
function format(text: string, value: unknown, space: string): string {
  if (!space.includes('\n') || Array.isArray(value)) return JSON.stringify(value);

  const { newline, step } = layoutOf(text);
  const indent = space.slice(space.lastIndexOf('\n') + 1);
  return JSON.stringify(value, null, step).replaceAll('\n', newline + indent);
}

function insert(text: string, object: Span, [key = '', ...rest]: string[], value: unknown): string {
  const section = object.members?.findLast((member) => member.key === key);
  if (section) return rest.length > 0 ? insert(text, section.value, rest, value) : text;

  const { newline, step } = layoutOf(text);
  const nested = rest.reduceRight((inner, name) => ({ [name]: inner }), value);
  const entry = (space: string) => `${space}${JSON.stringify(key)}: ${format(text, nested, space)}`;
  const last = object.members?.at(-1);

  if (last) {
    const space = spaceBefore(text, last.start) || ' ';
    return splice(text, last.value.end, last.value.end, `,${entry(space)}`);
  }
  const margin = newline + indentAt(text, object.start);
  return splice(text, object.start + 1, object.end - 1, entry(margin + step) + margin);
}

/** Whatever the text has on the way to `path` must be an object. A repeated key is set each time. */
export function withValue(text: string, path: string[], value: unknown): string {
  const replaced = find(parse(text), path).reduceRight((edited, { member }) => {
    const put = format(text, value, spaceBefore(text, member.start));
    return splice(edited, member.value.start, member.value.end, put);
  }, text);

  return insert(replaced, parse(replaced), path, value);
}

export function withoutKey(text: string, path: string[]): string {
  const [found] = find(parse(text), path);
  if (!found) return text;

  const { object, member } = found;
  const members = object.members ?? [];
  const at = members.indexOf(member);
  const previous = members[at - 1];
  const next = members[at + 1];

  if (next) return withoutKey(splice(text, member.start, next.start), path);
  if (previous) return withoutKey(splice(text, previous.value.end, member.value.end), path);
  return withoutKey(splice(text, object.start + 1, object.end - 1), path);
}
