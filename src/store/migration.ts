// Brings older state to the latest format, by the migrations that the files declare. The writer commits
// the result as one, so a kill leaves either format whole. A reader migrates in memory.
import { join } from 'node:path';
import { readText } from '../lib/files.ts';
import { isRecord, parseJson } from '../lib/validate.ts';
import type { DocumentFile, MailboxFile, OldState, StateFile } from './declarations.ts';
import { checkFormat, FORMAT } from './format.ts';
import { rotatedPathOf } from './log.ts';
import { backwards, type Dated, forwards, readBytes, sizeOf } from './log-file.ts';
import { EARLIER_FORMATS, FORMAT_FILE, SPARES } from './state.ts';

const spareOf = (file: string) => `${SPARES.file}/${file}`;

function oldStateIn(folder: string): OldState {
  const parse = (file: string) => parseJson(readText(join(folder, file)) ?? '');

  return {
    document: (file) => [parse(file), parse(spareOf(file))].find(isRecord) ?? {},

    *backwards<T extends Dated>(file: string, end?: number) {
      yield* backwards<T>(join(folder, file), { end });
      yield* backwards<T>(rotatedPathOf(join(folder, file)));
    },

    from: (file, offset) => forwards(join(folder, file), offset),
  };
}

/** Undefined for a new life. A life that has lost its `format.json` may still show that it is in format 1. */
export function savedFormat(folder: string, latest = FORMAT): number | undefined {
  const isFirstFormat = () => 'requestsServed' in oldStateIn(folder).document('self.json');
  return checkFormat(folder, latest) ?? (isFirstFormat() ? 1 : undefined);
}

/** How many bytes at the start of a mailbox the migrations that are due will drop. */
export function outdatedBytes(
  folder: string,
  { migrations }: Pick<MailboxFile, 'migrations'>,
  latest = FORMAT,
): number {
  const old = oldStateIn(folder);
  return Math.max(
    0,
    ...versionsDue(folder, latest).map((version) => migrations?.[version]?.(old) ?? 0),
  );
}

/** The versions after the saved one, in order. */
function versionsDue(folder: string, latest: number): number[] {
  const saved = savedFormat(folder, latest) ?? latest;
  return Array.from({ length: Math.max(0, latest - saved) }, (_, index) => saved + index + 1);
}

/** A document as one declaration would have it after the migrations that are due. */
export function migrated(folder: string, { migrations }: DocumentFile, saved: object): object {
  let value = saved;

  for (const version of migrations ? versionsDue(folder, FORMAT) : []) {
    value = migrations?.[version]?.({ ...value }, oldStateIn(folder)) ?? value;
  }
  return value;
}

/**
 * What must change: the new text of each file, and the bytes to drop from the start of each mailbox.
 * It includes a copy of all that it replaces.
 */
export function upgrade(folder: string, files: readonly StateFile[], latest = FORMAT) {
  const saved = savedFormat(folder, latest);
  const old = oldStateIn(folder);
  const texts = new Map<string, string>();
  const dropped = new Map<string, number>();

  for (const version of versionsDue(folder, latest)) {
    for (const declared of files) {
      const migrate = declared.kind === 'document' && declared.migrations?.[version];
      if (!migrate) continue;

      // A damaged document is left for the damage checks, which then need its spare in the new format.
      for (const file of [declared.file, spareOf(declared.file)]) {
        const value = parseJson(texts.get(file) ?? readText(join(folder, file)) ?? '');
        if (isRecord(value)) texts.set(file, `${JSON.stringify(migrate(value, old), null, 1)}\n`);
      }
    }
  }
  if (saved === latest) return { texts, dropped };

  for (const declared of files) {
    if (declared.kind !== 'mailbox') continue;

    const bytes = Math.min(
      outdatedBytes(folder, declared, latest),
      sizeOf(join(folder, declared.file)),
    );
    if (bytes > 0) dropped.set(declared.file, bytes);
  }
  texts.set(FORMAT_FILE.file, `{ "version": ${latest} }\n`);

  for (const file of saved === undefined ? [] : [...texts.keys(), ...dropped.keys()]) {
    const path = join(folder, file);
    const copy = `${EARLIER_FORMATS.file}/${saved}/${file}`;
    texts.set(copy, readBytes(path, 0, sizeOf(path)).toString());
  }
  return { texts, dropped };
}
