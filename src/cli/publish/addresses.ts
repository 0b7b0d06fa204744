// Decides which addresses a public page may link to, and what it shows of the others.
import { isIP } from 'node:net';
import { hostOf, isLocal, isPublicAddress, parseHttpUrl } from '../../lib/address.ts';
import { withoutCredentials } from '../../lib/credentials.ts';

const SECRET_ENDINGS =
  'key|token|secret|pass(?:word|wd|code)?|signature|credential|sess(?:ion)?_?(?:id)?|auth(?:orization)?';

/** A parameter, in the path, the query or the fragment, whose name says that its value opens something. */
const SECRET_PARAMETER = new RegExp(
  `[?&#;](?:[\\w.-]*(?:${SECRET_ENDINGS})|sig|sid|jwt|pwd|code)=`,
  'i',
);

function isOnInternet(url: URL): boolean {
  const host = hostOf(url);
  return isIP(host) ? isPublicAddress(host) : !isLocal(url);
}

function hasSecret({ username, password, href }: URL, secrets: string[]): boolean {
  const decoded = href.replace(/%([2-7][\da-f])/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const hasKey = SECRET_PARAMETER.test(decoded) || withoutCredentials(decoded, secrets) !== decoded;

  // The mark shows that a key was taken out earlier, and the rest may be as private.
  return Boolean(username || password) || hasKey || decoded.includes('[secret');
}

/** An address with a login or a key has only its host. A private one, or one that is not http(s), has neither. */
export function publicPartsOf(
  address: string,
  secrets: string[],
): { host?: string; href?: string } {
  const url = parseHttpUrl(address);
  if (!url || !isOnInternet(url)) return {};

  const host = hostOf(url).replace(/^www\./, '');
  return hasSecret(url, secrets) ? { host } : { host, href: url.href };
}
