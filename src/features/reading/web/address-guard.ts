// Decides what may be fetched. `checkUrl` checks the URL, and `guardAddress` checks the IP address
// just before connecting.

import {
  hostOf,
  isFakeIp,
  isListed,
  isPublicAddress,
  literalAddressOf,
  parseHttpUrl,
} from '../../../lib/address.ts';
import { Fault } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import type { Settings } from '../../../runtime/config.ts';

type WebSettings = Settings['web'];

const MAX_URL_LENGTH = 4000;

const refusal = (reason: string) => new Fault('refused', reason);

export function checkUrl(settings: WebSettings, address: string, base?: URL): URL {
  const url = parseHttpUrl(address, base);
  if (!settings.enabled) throw refusal(t`the web is switched off (web.enabled)`);
  if (!url) throw refusal(t`"${cut(address, 80)}" is not an http or https address`);
  if (url.href.length > MAX_URL_LENGTH) {
    throw refusal(t`the address is over ${MAX_URL_LENGTH} characters long`);
  }
  if (url.username || url.password) throw refusal(t`the address at ${url.host} carries a login`);
  if (isListed(url, settings.blocklist)) throw refusal(t`${url.host} is in web.blocklist`);
  return url;
}

/** A public page must not reach, through its scripts, the private hosts that the owner opened. */
export function settingsForParts(settings: WebSettings, page: string): WebSettings {
  const isAllowedHost = isListed(checkUrl(settings, page), settings.allowHosts);
  return isAllowedHost ? settings : { ...settings, allowHosts: [] };
}

export function guardAddress(settings: WebSettings, url: URL, ip: string): void {
  if (isPublicAddress(ip) || isListed(url, settings.allowHosts)) return;

  if (isFakeIp(ip) && ip !== hostOf(url)) {
    if (settings.fakeIp) return;
    throw refusal(
      t`${url.host} resolves to ${ip}, as names do behind a fake-IP proxy such as Clash. If you use one, set web.fakeIp to true`,
    );
  }
  throw refusal(
    t`${url.host} is a private address. To read it, add "${url.host}" to web.allowHosts`,
  );
}

/** Both checks, without a request. A host name's IP address is checked later, when it is looked up. */
export function checkAddress(settings: WebSettings, address: string): void {
  const url = checkUrl(settings, address);
  const ip = literalAddressOf(url);
  if (ip) guardAddress(settings, url, ip);
}
