// The route that takes a message from the owner, with any files.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { asList, asText, valueAt } from '../../lib/validate.ts';
import type { Visit } from '../types.ts';

/** For the files of one message together. */
export const MAX_FILE_BYTES = 20_000_000;
/** Files come as base64, which is a third larger. */
const MAX_BODY_BYTES = 27_000 * 1024;

export function say({ conversation, panel }: Context) {
  function handle({ body }: Visit) {
    const text = asText(body.text);
    const files = asList(body.files).map((file) => ({
      name: asText(valueAt(file, 'name')),
      bytes: Buffer.from(asText(valueAt(file, 'base64')), 'base64'),
    }));

    const unfit = files.find(({ bytes }) => bytes.length === 0 || bytes.length > MAX_FILE_BYTES);
    if (unfit) {
      const why =
        unfit.bytes.length === 0 ? t`it is empty` : t`the limit is ${MAX_FILE_BYTES / 1e6} MB`;
      throw new Fault('usage', t`Cannot attach ${unfit.name}: ${why}.`);
    }

    if (files.length > 0) conversation.hearWithFiles(text, files);
    else conversation.hear({ from: OWNER, text, via: 'cli' });
    return '';
  }

  panel.routes.define({
    name: 'say',
    path: '/say',
    method: 'POST',
    maxBodyBytes: MAX_BODY_BYTES,
    handle,
  });
}
