// Converts an OpenClaw workspace into a persona. It reads only four named files, because the
// folders around them hold credentials.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { BUILT_IN_LOCALES } from '../../locales/index.ts';
import type { Locale } from '../../locales/types.ts';
import { paragraphs } from '../print.ts';
import { cleanName, cleanText, detectLanguage } from './imported-text.ts';
import { readInsideFolder } from './links.ts';
import { finishImport, type PersonaData } from './persona-data.ts';

const IMPORTED_FILES = ['IDENTITY.md', 'SOUL.md', 'USER.md', 'MEMORY.md'];
/** These hold operating rules and daily notes, which do not describe the persona. */
const SKIPPED_FILES = ['AGENTS.md', 'TOOLS.md', 'HEARTBEAT.md', 'memory'];
/** For a workspace whose agent has no name. */
const DEFAULT_NAME = 'Claw';

const FRONT_MATTER = /^---\n(?=\w+:)[\s\S]*?\n---(?:\n|$)/;
const LABELLED_LINE = /^(?:[-*+]\s+)?([^:：]{1,30})[:：](.*)$/;
/** Text in brackets, which the template has where a value is still to be filled in. */
const PLACEHOLDER = /^[_*]*[(（].*[)）][_*]*$/;
const BLOCK_START = /^(?:[-*+]\s|#|---|\*\*.*[:：])/;

export function isWorkspace(folder: string): boolean {
  return IMPORTED_FILES.some((name) => existsSync(join(folder, name)));
}

function readMarkdown(folder: string, name: string): string {
  const text = cleanText(readInsideFolder(folder, name) ?? '');
  return text.replace(FRONT_MATTER, '').trim();
}

/** The value of a bullet such as `- **Name:** Pip`, in any built-in language. It may be on the next line. */
function bulletValue(text: string, field: keyof Locale['init']['workspaceLabels']): string {
  const labels = BUILT_IN_LOCALES.flatMap(({ init }) => init.workspaceLabels[field]);
  const lines = text.split('\n').map((line) => line.trim());

  for (const [index, line] of lines.entries()) {
    const [, label = '', rest = ''] = LABELLED_LINE.exec(line.replace(/\*\*|__/g, '')) ?? [];
    if (!labels.includes(label.trim().toLowerCase())) continue;

    const nextLine = lines[index + 1] ?? '';
    const value = rest.trim() || (BLOCK_START.test(nextLine) ? '' : nextLine);
    if (value && !PLACEHOLDER.test(value)) return value.replace(/^[_*]+|[_*]+$/g, '');
  }
  return '';
}

export function readWorkspace(folder: string): PersonaData {
  const texts = IMPORTED_FILES.map((name) => readMarkdown(folder, name));
  if (!texts.some(Boolean)) {
    throw new Fault('usage', t`${folder} has nothing to import: its files are empty.`);
  }

  const [identity = '', soul = '', user = '', memory = ''] = texts;
  const name = cleanName(bulletValue(identity, 'name'));
  const owner = cleanName(bulletValue(user, 'ownerNickname') || bulletValue(user, 'ownerName'));
  const description = paragraphs(bulletValue(identity, 'creature'), bulletValue(identity, 'vibe'));
  const memories = paragraphs(user, memory);

  const settings = {
    name: name || DEFAULT_NAME,
    language: detectLanguage(paragraphs(name, description, soul || memories)),
    ...(owner && { owner }),
  };
  const files = { 'identity.md': description, 'personality.md': soul, 'memory.md': memories };

  const skipped = SKIPPED_FILES.filter((entry) => existsSync(join(folder, entry))).join(', ');
  const notes = [
    !name && t`IDENTITY.md gives no name, so it is "${DEFAULT_NAME}". Change that in persona.json.`,
    memories && t`USER.md and MEMORY.md go into memory.md, which no guest hears.`,
    skipped && t`Not imported, being rules of work or daily notes: ${skipped}.`,
  ].flatMap((note) => note || []);

  return finishImport(folder, { settings, files, notes });
}
