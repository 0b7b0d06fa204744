// Turns an OpenClaw workspace into a persona. Only four named files are read, for credentials lie
// close by.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { importedSketch, languageOf, nameOf, paragraphs, type Sketch, tidy } from './sketch.ts';
import { readWithin } from './within.ts';

const READ = ['IDENTITY.md', 'SOUL.md', 'USER.md', 'MEMORY.md'];
/** Operating rules and daily notes, which are no part of who it is. */
const LEFT = ['AGENTS.md', 'TOOLS.md', 'HEARTBEAT.md', 'memory'];
/** For a workspace whose agent never chose a name. */
const UNNAMED = 'Claw';

const FRONT_MATTER = /^---\n(?=\w+:)[\s\S]*?\n---(?:\n|$)/;
const BULLET = /^(?:[-*+]\s+)?([^:：]{1,30})[:：](.*)$/;
const PLACEHOLDER = /^[_*]*[(（].*[)）][_*]*$/;
const NEW_BLOCK = /^(?:[-*+]\s|#|---|\*\*.*[:：])/;

export const isWorkspace = (folder: string) => READ.some((name) => existsSync(join(folder, name)));

/** The value of a bullet such as `- **Name:** Pip`, which may stand on the next line. */
function bulletOf(text: string, label: RegExp): string {
  const lines = text.split('\n').map((line) => line.trim());

  for (const [index, line] of lines.entries()) {
    const [, key = '', rest = ''] = BULLET.exec(line.replace(/\*\*|__/g, '')) ?? [];
    if (!label.test(key.trim())) continue;

    const next = lines[index + 1] ?? '';
    const value = rest.trim() || (NEW_BLOCK.test(next) ? '' : next);
    if (value && !PLACEHOLDER.test(value)) return value.replace(/^[_*]+|[_*]+$/g, '');
  }
  return '';
}

export function readWorkspace(folder: string): Sketch {
  const [identity = '', soul = '', user = '', memory = ''] = READ.map((name) =>
    tidy(readWithin(folder, name) ?? '')
      .replace(FRONT_MATTER, '')
      .trim(),
  );
  if (!(identity || soul || user || memory)) {
    throw new Fault('usage', `${folder} has nothing to import: its files are empty.`);
  }

  const name = nameOf(bulletOf(identity, /^(name|名字|名称|姓名)$/i));
  const creature = bulletOf(identity, /^(creature|物种|生物)$/i);
  const vibe = bulletOf(identity, /^(vibe|气质|风格)$/i);
  const owner =
    bulletOf(user, /^(what to call them|称呼)$/i) || bulletOf(user, /^(name|名字|姓名)$/i);

  const left = LEFT.filter((entry) => existsSync(join(folder, entry)));
  const notes = [
    !name && `IDENTITY.md gives no name, so it is "${UNNAMED}". Change that in persona.json.`,
    (user || memory) && 'USER.md and MEMORY.md go into memory.md, which no guest hears.',
    left.length > 0 && `Not imported, being rules of work or daily notes: ${left.join(', ')}.`,
  ].flatMap((note) => note || []);

  const settings = {
    name: name || UNNAMED,
    language: languageOf(paragraphs(name, creature, vibe, soul || paragraphs(user, memory))),
    ...(nameOf(owner) && { owner: nameOf(owner) }),
  };
  const files = {
    'identity.md': paragraphs(creature, vibe),
    'personality.md': soul,
    'memory.md': paragraphs(user, memory),
  };
  return importedSketch(folder, { settings, files, notes });
}
