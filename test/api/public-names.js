// Lists every name that a plugin, a program, a script or a config may rely on. A release saves this
// list as `names.json` in its frozen folder.
import { COMMANDS } from '../../dist/src/cli/commands.js';
import { SETTINGS } from '../../dist/src/runtime/config-schema.js';
import { bootWith } from '../support/plugins.js';
import { exportedName, readSurface } from './reference.js';

/** What the built-in parts define only to reach each other. */
const INTERNAL_KINDS = /^(?:request|route):/;

const namesOf = (entries) => entries.map(({ name }) => name);

function settingsIn({ properties }, path = []) {
  if (!properties) return [path.join('.')];
  return Object.entries(properties).flatMap(([key, schema]) => settingsIn(schema, [...path, key]));
}

function commandWithFlags([command, { flags = [] }]) {
  return [command, ...flags.map((flag) => `${command} --${flag.split(' ')[0]}`)];
}

export async function publicNames(t) {
  const { values, types, testing, core, services, events } = readSurface();
  const { ctx, plugins } = await bootWith(t, { disable: [] }, { withCards: true });

  const membersOnCtx = ({ name, members }) =>
    namesOf(members)
      .filter((member) => member in ctx[name])
      .map((member) => `${name}.${member}`);

  // The routes named "panel-…" are only for the panel's own pages.
  const routes = ctx.panel.routes.all().filter(({ name }) => !name.startsWith('panel-'));

  const lists = {
    exports: [...values, ...types].map(exportedName),
    testing: namesOf(testing),
    context: namesOf(core),
    services: services.flatMap(membersOnCtx),
    events: namesOf(events),
    commands: Object.entries(COMMANDS).flatMap(commandWithFlags),
    routes: routes.map(({ method = 'GET', path }) => `${method} ${path}`),
    settings: settingsIn(SETTINGS),
    switches: plugins
      .flatMap(({ name, defines }) => [`plugin:${name}`, ...defines])
      .filter((entry) => !INTERNAL_KINDS.test(entry)),
  };
  return Object.fromEntries(
    Object.entries(lists).map(([kind, names]) => [kind, [...new Set(names)].sort()]),
  );
}
