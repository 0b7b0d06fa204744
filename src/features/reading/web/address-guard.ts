// Which addresses it may fetch: first by their spelling, then by what is about to be dialled.

import { hostOf, isFakeIp, isListed, isPublicAddress, webUrl } from '../../../lib/address.ts';
import { Fault } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import type { Settings } from '../../../runtime/config.ts';

type Rules = Settings['web'];

const MAX_ADDRESS_LENGTH = 4000;

const refusal = (reason: string) => new Fault('refused', reason);

export function admit(rules: Rules, address: string, base?: URL): URL {
  const url = webUrl(address, base);
  if (!rules.enabled) throw refusal('the web is switched off (web.enabled)');
  if (!url) throw refusal(`"${cut(address, 80)}" is not an http or https address`);
  if (url.href.length > MAX_ADDRESS_LENGTH) {
    throw refusal(`the address is over ${MAX_ADDRESS_LENGTH} characters long`);
  }
  if (url.username || url.password) throw refusal(`the address at ${url.host} carries a login`);
  if (isListed(url, rules.blocklist)) throw refusal(`${url.host} is in web.blocklist`);
  return url;
}

export function guardAddress(rules: Rules, url: URL, dialled: string): void {
  if (isPublicAddress(dialled) || isListed(url, rules.allowHosts)) return;

  if (isFakeIp(dialled) && dialled !== hostOf(url)) {
    if (rules.fakeIp) return;
    throw refusal(
      `${url.host} resolves to ${dialled}, as names do behind a fake-IP proxy such as Clash. If you use one, set web.fakeIp to true`,
    );
  }
  throw refusal(
    `${url.host} is a private address. To read it, add "${url.host}" to web.allowHosts`,
  );
}
