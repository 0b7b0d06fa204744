// Renders docs/API.md from the built declarations of src/api.ts.
import { join, relative } from 'node:path';
import { ROOT } from '../support/cli.js';
import { lookUp, membersOf, mergedInto, moduleAt, referencesOf } from './declarations.js';

export const PAGE = join(ROOT, 'docs/API.md');

const built = (name) => join(ROOT, `dist/src/${name}.d.ts`);
const API = built('api');
const TESTING = built('testing');
const DEPRECATED = built('deprecated');

/** The page describes these in its own sections, and does not print their declarations. */
const DESCRIBED = ['Services', 'Events', 'Core', 'Replacing', 'Context', 'Locale', 'Provided'];

const INTRODUCTION = `# API reference

All that a plugin or a program may rely on. Later releases keep what is listed here, and may change
anything else. [PLUGINS.md](PLUGINS.md) shows how to write a plugin.

This page is generated from \`src/api.ts\`, \`src/testing.ts\` and the comments of their declarations. After a
change, run \`npm run docs:api\`. A test fails while the page is out of date.

- A program imports values and types from \`human-harness\`.
- A plugin in a home imports only types. It gets the helpers from the \`toolkit\` service.
- \`Locale\` is the type of the tables in \`src/locales/en/\`. Their keys may change between releases.
  Where a plugin's language lacks a key, English is used.
- A plugin's own service needs a name that no built-in service has.

[Values](#values) · [Context](#context) · [Services](#services) · [Events](#events) ·
[Exported types](#exported-types) · [Other types](#other-types) · [Testing](#testing) · [Deprecated names](#deprecated-names)`;

const byName = (a, b) => a.name.localeCompare(b.name, 'en') || a.file.localeCompare(b.file, 'en');
const proseOf = (comment) =>
  comment
    .replace(/\/\*\*|\*\/|^ \*/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
const isType = ({ code = '' }) => /^export (?:interface|type) /.test(code);
const exportsOf = (file) => moduleAt(file).exported.map((name) => lookUp(file, name));

/** The name by which a declaration is imported from `human-harness`, which may not be its own. */
export const exportedName = (one) =>
  moduleAt(API).exported.find((name) => lookUp(API, name) === one) ?? one.name;

function withExportedName(one) {
  const name = exportedName(one);
  if (name === one.name) return one;

  return { ...one, comment: `// Exported as ${name}\n${one.comment}`.trim() };
}

function codeOf({ comment, code }) {
  const plain = code
    .replace(/^(?:export )?(?:declare )?/, '')
    .replace(/import\(".*?"\)\.|\b(?:s|kernel)\./g, '')
    .replace(/^(?: {4})+/gm, (indent) => ' '.repeat(indent.length / 2));
  return comment ? `${comment}\n${plain}` : plain;
}

const block = (entries, gap = '\n') => `\`\`\`ts\n${entries.map(codeOf).join(gap)}\n\`\`\``;

/** The members of a type, with the inherited ones. A schema's type stands for its `Infer`. */
function allMembersOf(type) {
  if (!type.code) return exportsOf(type.file).filter((one) => !isType(one));

  const [head] = type.code.split('\n');
  const [, inferred] = /Infer<typeof (\w+)>/.exec(head) ?? [];
  const [, parents = ''] = / extends (.*) \{$/.exec(head) ?? [];
  const inherited = inferred
    ? membersOf(lookUp(type.file, inferred))
    : [...parents.matchAll(/(\w+)(?:<(\w+)>)?/g)].flatMap(([, name, argument]) =>
        instanceOf(type.file, name, argument),
      );
  return [...inherited, ...membersOf(type)];
}

/** The members of `Name<Argument>`, for a type whose one parameter is `T`. */
function instanceOf(file, name, argument) {
  const members = allMembersOf(lookUp(file, name));
  if (!argument) return members;

  return members.map((one) => ({ ...one, file, code: one.code.replace(/\bT\b/g, argument) }));
}

/** The quoted names in a union, which may include the aliases of other unions. */
function keysIn(union) {
  return union.split(' | ').flatMap((key) => {
    if (key.startsWith("'")) return key.slice(1, -1);
    return keysIn(/= (.*);/.exec(lookUp(API, key).code)[1]);
  });
}

/** The members of a service that api.ts declares as `Pick<Type, …> & Pick<Type, …>`. */
function pickedBy({ name, code }) {
  const pick = /Pick<(?:typeof )?(\w+)(?:<(\w+)>)?, ([^>]*)>/g;
  const rest = code.replace(pick, '').replace(/^\w+:|OldMembers<'\w+'>|WithSound<>|[&; ]/g, '');
  if (rest) throw new Error(`src/api.ts must declare the service "${name}" with Pick alone.`);

  return [...code.matchAll(pick)].flatMap(([, type, argument, union]) => {
    const members = instanceOf(API, type, argument);

    return keysIn(union).flatMap((key) => {
      const found = members.filter((member) => member.name === key);
      if (found.length === 0) throw new Error(`Cannot find the declaration of ${name}.${key}.`);
      return found;
    });
  });
}

/** `EventName` is a union of names, some of them in the form `` `act/${'before' | 'result'}` ``. */
function publicEvents() {
  const union = lookUp(API, 'EventName').code.replace(/`(.*?)\$\{(.*?)\}`/g, (_, prefix, names) =>
    names.replace(/'(.*?)'/g, `'${prefix}$1'`),
  );
  const declared = mergedInto('Events', API);
  return keysIn(/= (.*);/.exec(union)[1]).map((key) => declared.find(({ name }) => name === key));
}

/** The public surface: each list holds declarations. */
export function readSurface() {
  const exported = exportsOf(API).sort(byName);
  const services = membersOf(lookUp(API, 'Services'));

  return {
    testing: exportsOf(TESTING),
    values: exported.filter((one) => !isType(one)),
    types: exported.filter(isType),
    core: [lookUp(built('kernel'), 'Core'), lookUp(API, 'Replacing')].flatMap(membersOf),
    services: services.map((service) => ({ ...service, members: pickedBy(service) })),
    events: publicEvents(),
  };
}

/** Every declaration that these entries refer to, directly or not. */
function reachableFrom(entries) {
  const isPrinted = ({ name, file }) => !DESCRIBED.includes(name) && file !== DEPRECATED;
  const found = new Set(entries.flatMap(referencesOf).filter(isPrinted));

  for (const one of found) for (const next of referencesOf(one).filter(isPrinted)) found.add(next);
  return [...found].sort(byName);
}

/** Adds the source file to a declaration whose name another one has too. */
function withFileIfAmbiguous(one, _, all) {
  if (!all.some((other) => other !== one && other.name === one.name)) return one;

  const source = relative(join(ROOT, 'dist'), one.file).replace('.d.ts', '.ts');
  return { ...one, comment: `// As declared in ${source}\n${one.comment}`.trim() };
}

function serviceSection({ name, comment, members }) {
  // The toolkit's members are the package's values, which have their own section.
  const body =
    name === 'toolkit'
      ? `It has these [values](#values): ${members.map((one) => `\`${one.name}\``).join(', ')}.`
      : block(members);
  return [`### ${name}`, proseOf(comment), body];
}

function deprecatedTable() {
  const rowsOf = (prefix, { code }) =>
    [...code.matchAll(/@deprecated (.*) \*\/\s+(?:readonly )?(\w+)/g)].map(
      ([, advice, name]) => `| \`${prefix}.${name}\` | ${advice} |`,
    );
  const services = ['RENAMED', 'MOVED'].flatMap((table) => membersOf(lookUp(DEPRECATED, table)));
  const rows = services.flatMap((service) => rowsOf(service.name, service));
  const spoken = rowsOf('voice.speak()', lookUp(DEPRECATED, 'OldSpoken'));

  return ['| old name | advice |', '| --- | --- |', ...[...rows, ...spoken].sort()].join('\n');
}

const OLD_SWITCHES = `These old entries of \`disable\` also work.

| old entry | switches off |
| --- | --- |
| \`plugin:tastes\` | the plugins \`interests\`, \`sources\` and \`bets\` |
| \`plugin:people\` | the plugins \`relationships\` and \`lessons\` |
| \`plugin:thinking\` | the plugins \`reasoning\`, \`reflection\` and \`dream\`, and the act \`learn\` |
| \`holder:NAME\` | \`eraser:NAME\` |

The built-in plugins in that table, and \`learning\`, are newer than the first release. If one of your
plugins has such a name when \`hh\` starts, it keeps the name, and the built-in one is \`built-in-NAME\`.`;

export function renderReference() {
  const { values, types, core, services, events, testing } = readSurface();
  const namespaces = values.filter(({ code }) => !code);
  const plainValues = values.filter(({ code }) => code);
  const printedTypes = types.filter(({ name }) => !DESCRIBED.includes(name));

  const members = [...services.flatMap((one) => one.members), ...namespaces.flatMap(allMembersOf)];
  const printed = [...plainValues, ...printedTypes, ...core, ...events, ...members];
  const others = reachableFrom(printed.filter(({ code }) => code));

  const sections = [
    INTRODUCTION,
    ...['## Values', block(plainValues)],
    ...namespaces.flatMap((one) => [`### ${one.name}`, block(allMembersOf(one))]),
    '## Context',
    `${proseOf(lookUp(API, 'Context').comment)} It also has these members.`,
    'Here `S` is `Services` and `E` is `Events`.',
    block(core),
    ...['## Services', proseOf(lookUp(API, 'Services').comment)],
    services.map(({ name }) => `[${name}](#${name})`).join(' · '),
    ...services.flatMap(serviceSection),
    ...['## Events', proseOf(lookUp(API, 'Events').comment), block(events)],
    '## Exported types',
    'The package exports `Context`, `Services`, `Events`, and these.',
    block(printedTypes.map(withExportedName), '\n\n'),
    '## Other types',
    'The declarations above use these. Their shapes are kept, but their names are not exported.',
    block(others.filter((one) => !printed.includes(one)).map(withFileIfAmbiguous), '\n\n'),
    '## Testing',
    '`human-harness/testing` exports these. [PLUGINS.md](PLUGINS.md#testing) shows their use.',
    block(testing, '\n\n'),
    ...['## Deprecated names', 'Each of these still works.', deprecatedTable(), OLD_SWITCHES],
  ];
  return `${sections.join('\n\n')}\n`;
}
