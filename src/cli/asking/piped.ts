// Reads the text that is piped into `hh ask`.

import { fstatSync } from 'node:fs';
import { MAX_MESSAGE_LENGTH } from '../../features/conversation/queries.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { warn } from '../print.ts';

/** How long optional input may take to start. A socket is most often a parent's, and never written to. */
const FIRST_BYTE_MS = { pipe: 2 * SECOND, socket: SECOND / 2 };
const WAS_SILENT = t`Nothing came on standard input, so only TEXT is sent. To wait for it, end with "-".`;

/** Optional input counts as empty if it does not start soon. Any input must end within `seconds`. */
export function readPiped(isOptional: boolean, seconds: number): Promise<string> {
  const stats = fstatSync(0);
  if (isOptional && stats.isCharacterDevice()) return Promise.resolve('');

  const { stdin } = process;
  let text = '';
  let timers: NodeJS.Timeout[] = [];

  return new Promise<string>((resolve, reject) => {
    function giveUpIfSilent() {
      if (text || stats.isFile()) return;
      if (stats.isFIFO()) warn(WAS_SILENT);
      resolve('');
    }

    const unended = t`Standard input did not end in ${seconds} s. Nothing was sent.`;
    const patience = stats.isSocket() ? FIRST_BYTE_MS.socket : FIRST_BYTE_MS.pipe;
    const whole = Math.max(seconds * SECOND, 2 * patience);

    timers = [setTimeout(() => reject(new Fault('input', unended)), whole)];
    // On a busy machine a timer can fire before waiting input is read. `setImmediate` lets that come first.
    if (isOptional) timers.push(setTimeout(() => setImmediate(giveUpIfSilent), patience));

    stdin.setEncoding('utf8').on('error', reject);
    stdin.on('end', () => resolve(text));
    stdin.on('data', (more) => {
      text += more;
      if (text.length <= MAX_MESSAGE_LENGTH + '\r\n'.length) return;

      reject(
        new Fault(
          'usage',
          t`The input is too long; the limit is ${MAX_MESSAGE_LENGTH} characters.`,
        ),
      );
    });
  }).finally(() => {
    for (const timer of timers) clearTimeout(timer);
    stdin.destroy();
  });
}
