// Reads the declaration files that the build writes. The compiler prints them in one fixed layout, with
// a member on each line, so indentation is enough to split them.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const INDENT = '    ';
const DECLARATION = /^(?:export )?(?:declare )?(?:interface|type|const|function|class) (\w+)/;
const NAMED_LIST = /^(?:import|export) (?:type )?\{(.*)\} from '(\..*)';$/;
const NAMESPACE = /^(?:import|export) (?:type )?\* as (\w+) from '(\..*)';$/;
const COMMENTS_AND_STRINGS = /\/\*\*.*?\*\/|'[^'\n]*'|"[^"\n]*"/gs;

/** Splits lines into the entries at their outermost level, each with the comment above it. */
function entriesOf(lines) {
  const entries = [];
  const comment = [];

  for (const line of lines.filter(Boolean)) {
    if (/^(?:\/\*\*| \*)/.test(line)) comment.push(line);
    else if (/^[ })\]]/.test(line)) entries.at(-1).code += `\n${line}`;
    else entries.push({ comment: comment.splice(0).join('\n'), code: line });
  }
  return entries;
}

/** The entries between the braces of an interface, an object type or a module. */
export function membersOf({ code, file }) {
  const lines = code.split('\n').slice(1, -1);

  return entriesOf(lines.map((line) => line.slice(INDENT.length))).map((entry) => {
    const [, name] = /^(?:readonly |interface )?['"]?([^'"(<?: ]+)/.exec(entry.code);
    return { ...entry, name, file };
  });
}

const fileAt = (from, path) => resolve(dirname(from), path.replace(/\.[jt]s$/, '.d.ts'));

/** The names that an import or export statement takes from another file. */
function linksOf(code, file) {
  const [, namespace, source] = NAMESPACE.exec(code) ?? [];
  if (namespace) return [{ name: namespace, file: fileAt(file, source) }];

  const [, list = '', path] = NAMED_LIST.exec(code) ?? [];
  return [...list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)].map(([, original, name]) => ({
    name: name ?? original,
    original,
    file: fileAt(file, path),
  }));
}

const modules = new Map();

/** A file's declarations and links, the names that it exports, and the files that it imports. */
export function moduleAt(file) {
  if (modules.has(file)) return modules.get(file);

  const text = readFileSync(file, 'utf8');
  const module = { declared: new Map(), linked: new Map(), exported: [], merged: [] };
  module.imports = [...text.matchAll(/from '(\..*)';/g)].map(([, path]) => fileAt(file, path));

  for (const entry of entriesOf(text.split('\n'))) {
    const [, name] = DECLARATION.exec(entry.code) ?? [];
    const links = linksOf(entry.code, file);
    const names = name ? [name] : links.map((link) => link.name);

    if (name) module.declared.set(name, { ...entry, name, file });
    for (const link of links) module.linked.set(link.name, link);
    if (entry.code.startsWith('export')) module.exported.push(...names);
    if (entry.code.startsWith('declare module'))
      module.merged.push(...membersOf({ ...entry, file }));
  }

  modules.set(file, module);
  return module;
}

/** The declaration that a name means in a file. For a namespace it is `{ name, file }`, without code. */
export function lookUp(file, name) {
  const { declared, linked } = moduleAt(file);
  const link = linked.get(name);
  if (!link) return declared.get(name);

  return link.original ? lookUp(link.file, link.original) : link;
}

/** The declarations that an entry's code refers to. */
export function referencesOf({ code, file }) {
  const inline = [...code.matchAll(/import\("(\..*?)"\)\.(\w+)/g)].map(([, path, name]) =>
    lookUp(fileAt(file, path), name),
  );
  const named = [
    ...code.replace(COMMENTS_AND_STRINGS, '').matchAll(/typeof (\w+)|\b[A-Z]\w*/g),
  ].map(([word, value]) => lookUp(file, value ?? word));
  return [...inline, ...named].filter((found) => found?.code);
}

/** The members that all files reachable from `file` add to one of the kernel's interfaces. */
export function mergedInto(name, file) {
  const files = new Set([file]);
  for (const one of files) for (const imported of moduleAt(one).imports) files.add(imported);

  const interfaces = [...files].flatMap((one) => moduleAt(one).merged);
  return interfaces.filter((merged) => merged.name === name).flatMap(membersOf);
}
