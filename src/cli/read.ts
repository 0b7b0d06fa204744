// `hh read`: prints a page as the agent would read it, or the reason that it would not.

import type { App } from '../boot.ts';
import type { Page } from '../features/reading/web/readers.ts';
import { parseHttpUrl } from '../lib/address.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { bootLife, requireService } from './open.ts';
import { hanging, paragraphs, printJson, show } from './print.ts';

function render({ title, url, text, links }: Page): string {
  const heading = [title, url].filter(Boolean).join('\n');
  const linkList = links.length > 0 && t`Links:\n${links.map((link) => `  ${link}`).join('\n')}`;
  return paragraphs(heading, hanging('', text), linkList);
}

async function showPage({ world }: App, address: string, json: unknown) {
  try {
    show(json, await world.read(address), render);
  } catch (error) {
    const code = codeOf(error);
    const reason = messageOf(error) + (code === 'too-large' ? ' (web.maxBytes)' : '');
    if (json) printJson({ url: address, code, reason });
    throw new Fault('unread', t`Not read: ${reason}.`);
  }
}

export async function run({ home, args: [address = ''], flags }: Input) {
  if (!parseHttpUrl(address)) {
    throw new Fault('usage', t`Give an address that starts with http:// or https://.`);
  }

  const { ctx } = await bootLife({ home, readOnly: true });
  try {
    requireService(ctx, 'world');
    await showPage(ctx, address, flags.json);
  } finally {
    await ctx.dispose();
  }
}
