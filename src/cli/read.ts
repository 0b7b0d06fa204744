// `hh read`: prints a page as the agent would read it, or the reason that it would not.

import type { Page } from '../features/reading/web/readers.ts';
import { parseHttpUrl } from '../lib/address.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { bootLife } from './open.ts';
import { hanging, paragraphs, printJson, show } from './print.ts';

function render({ title, url, text, links }: Page): string {
  const heading = [title, url].filter(Boolean).join('\n');
  const linkList = links.length > 0 && t`Links:\n${links.map((link) => `  ${link}`).join('\n')}`;
  return paragraphs(heading, hanging('', text), linkList);
}

export async function run({ home, args: [address = ''], flags }: Input) {
  if (!parseHttpUrl(address)) {
    throw new Fault('usage', t`Give an address that starts with http:// or https://.`);
  }

  const { ctx } = await bootLife({ home, readOnly: true });
  try {
    show(flags.json, await ctx.world.read(address), render);
  } catch (error) {
    const code = codeOf(error);
    const reason = messageOf(error) + (code === 'too-large' ? ' (web.maxBytes)' : '');
    if (flags.json) printJson({ url: address, code, reason });
    throw new Fault('unread', t`Not read: ${reason}.`);
  } finally {
    await ctx.dispose();
  }
}
