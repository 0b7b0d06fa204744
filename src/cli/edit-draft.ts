// `hh outbox edit`: changes the text of a draft, as given or in the owner's editor.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { draftWithId } from '../voice/queries.ts';
import type { Draft } from '../voice/state.ts';
import { askLife, refuseSimulated } from './ask.ts';
import type { Input } from './commands.ts';

/** The editor may be a command with arguments, so a shell runs it. The text is only in the file. */
function editInEditor(text: string): string {
  const editor = process.env.VISUAL || process.env.EDITOR;
  if (!editor) throw new Fault('usage', t`Give the new text, or set EDITOR to edit the old one.`);

  const folder = mkdtempSync(join(tmpdir(), 'hh-draft-'));
  const file = join(folder, 'draft.txt');
  try {
    writeFileSync(file, `${text}\n`);
    const { status } = spawnSync(`${editor} "${file}"`, { shell: true, stdio: 'inherit' });
    if (status !== 0) throw new Fault('failed', t`The editor failed. Nothing was changed.`);
    return readFileSync(file, 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function editDraft(input: Input, drafts: readonly Draft[]): Promise<Draft> {
  refuseSimulated(input);

  const [, prefix = '', ...words] = input.args;
  const { id, text: before } = draftWithId(drafts, prefix);
  if (words.length > 0) return askLife(input, 'edit-draft', { id, text: words.join(' ') });

  const text = editInEditor(before);
  return askLife<Draft>(input, 'edit-draft', { id, text }).catch((error) => {
    if (!(error instanceof Fault)) throw error;
    throw new Fault(error.code, t`${error.message} Your text was:\n${text}`);
  });
}
