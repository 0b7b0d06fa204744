// The results of the doctor's checks. A fault always has a fix.

import { Fault, messageOf } from '../../lib/fault.ts';
import { oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';

export interface Finding {
  status: 'ok' | 'note' | 'fault';
  message: string;
  fix?: string;
}

type FileCheck = 'node' | 'config' | 'persona' | 'state';
type BootCheck = 'backend' | 'proxy' | 'channels' | 'sandbox' | 'plugins';
export type Report = Record<FileCheck | BootCheck, Finding[]>;

export const EDIT_FILE = t`Correct that in the file.`;

/** Matches the first sentence and the rest. A full stop in brackets does not end a sentence. */
const FIRST_SENTENCE_AND_REST = /^((?:[^(]|\([^)]*\))*?(?:\.(?= [A-Z])|。)) ?(.+)$/;

export const ok = (message: string): Finding => ({ status: 'ok', message });
export const note = (message: string): Finding => ({ status: 'note', message });
export const fault = (message: string, fix: string): Finding => ({ status: 'fault', message, fix });

export const hasFault = (findings: Finding[]) => findings.some(({ status }) => status === 'fault');

/** A fault for each cause of an error, with the cause's own fix or else the default. */
export function faultsOf(error: unknown, defaultFix: string): Finding[] {
  const causes = error instanceof Fault ? error.details.causes : undefined;

  return (causes ?? [{ message: messageOf(error) }]).map(({ message, fix = defaultFix }) =>
    fault(oneLine(message), fix),
  );
}

/**
 * A fault for each line of a plugin's text, from `lacks()`, a health problem or an error. Plugins give
 * cause and fix as one string, so all after the first sentence is shown as the fix. This is only layout.
 */
export function faultsOfPluginText(text: string, defaultFix: string): Finding[] {
  const lines = text.split('\n').map(oneLine).filter(Boolean);

  return lines.map((line) => {
    const [, message = line, fix = defaultFix] = FIRST_SENTENCE_AND_REST.exec(line) ?? [];
    return fault(message, fix);
  });
}
