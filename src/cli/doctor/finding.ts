// What a check has to say. A fault always comes with its fix.
import { messageOf } from '../../lib/fault.ts';
import { oneLine } from '../../lib/text.ts';

export interface Finding {
  status: 'ok' | 'note' | 'fault';
  message: string;
  fix?: string;
}

/** A fault's cause gives way to its advice at the first full stop that is not in brackets. */
const CAUSE_THEN_FIX = /^((?:[^(]|\([^)]*\))*?\.) ([A-Z].*)$/;

export const ok = (message: string): Finding => ({ status: 'ok', message });
export const note = (message: string, fix?: string): Finding => ({ status: 'note', message, fix });
export const fault = (message: string, fix: string): Finding => ({ status: 'fault', message, fix });

export const hasFault = (findings: Finding[]) => findings.some(({ status }) => status === 'fault');

/** A fault for each line of an error, with the fix that it gives itself, or else this one. */
export function faultsIn(error: unknown, otherwise: string): Finding[] {
  return messageOf(error)
    .split('\n')
    .map(oneLine)
    .filter(Boolean)
    .map((line) => {
      const [, cause = line, fix = otherwise] = CAUSE_THEN_FIX.exec(line) ?? [];
      return fault(cause, fix);
    });
}

/** Makes a check whose failure is one more finding, so that the next check still runs. */
export async function attempt(
  otherwise: string,
  check: () => Finding[] | Promise<Finding[]>,
): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    return faultsIn(error, otherwise);
  }
}
