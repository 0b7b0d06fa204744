// What a web address points at: which site, which page, and whether it is on the public internet.
import { BlockList, isIP } from 'node:net';
import { memoised } from './memo.ts';

/** Ranges that are on this machine or its own network. */
const LOCAL = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::/127',
  'fc00::/7',
  'fe80::/10',
];

/** Where a proxy such as Clash, in its fake-IP mode, resolves every name. */
const FAKE_IP = '198.18.0.0/15';

/** Ranges where no public site lives, and IPv6 forms that can wrap a private IPv4 address. */
const RESERVED = [
  '192.0.0.0/24',
  '192.0.2.0/24',
  FAKE_IP,
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
  '::/96',
  '64:ff9b:1::/48',
  '100::/64',
  '2001::/32',
  '2001:db8::/32',
  '2002::/16',
  'fec0::/10',
  'ff00::/8',
];

const LOCAL_NAME = /^[^.]+$|\.(?:localhost|local|lan|internal|home\.arpa)$/;
const TRACKING = /^(?:utm_\w+|fbclid|gclid|mc_[ce]id|ref_src|spm)$/;

/** Labels under which a country registers names, as in "co.uk" and "com.cn". */
const SECOND_LEVEL = /\.(?:ac|co|com|edu|go|gov|ne|net|or|org)\.[a-z]{2}$/;

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function matcher(ranges: readonly string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const range of ranges) {
    const [network = '', bits] = range.split('/');
    list.addSubnet(network, Number(bits), familyOf(network));

    // The same range as seen through NAT64.
    if (isIP(network) === 4) list.addSubnet(`64:ff9b::${network}`, 96 + Number(bits), 'ipv6');
  }
  return (address) => list.check(address, familyOf(address));
}

const isLocalAddress = matcher(LOCAL);
const isReservedAddress = matcher(RESERVED);
export const isFakeIp = matcher([FAKE_IP]);

export function isPublicAddress(address: string): boolean {
  return isIP(address) !== 0 && !isLocalAddress(address) && !isReservedAddress(address);
}

/** The host's name or number, without brackets or a final dot. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, '');
}

/** Whether the address names this machine or its own network, going by its spelling alone. */
export function isLocal(url: URL): boolean {
  const host = hostOf(url);
  return isIP(host) ? isLocalAddress(host) : LOCAL_NAME.test(host);
}

/** Whether a list of "host" or "host:port" names this address, or a domain above it. */
export function isListed(url: URL, list: readonly string[]): boolean {
  const host = hostOf(url);
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  const forms = [host, url.hostname, `${url.hostname}:${port}`];

  return list.some((entry) => {
    const name = entry
      .trim()
      .toLowerCase()
      .replace(/^https?:\/\/|\/$/g, '')
      .replace(/^\*?\./, '');
    return forms.some((form) => form === name || (!isIP(host) && form.endsWith(`.${name}`)));
  });
}

/** An absolute http or https address, or undefined. */
export function webUrl(address: string, base?: string | URL): URL | undefined {
  try {
    const url = new URL(address, base);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

export function endpoint(baseUrl: string, path: string): string {
  return `${baseUrl.replace(/\/+$/, '')}/${path}`;
}

/** One reading asks after the same few addresses many times. */
const REMEMBERED_ADDRESSES = 100;

/** The site behind an address: all its subdomains count as one source. */
export const siteOf = memoised(REMEMBERED_ADDRESSES, (address: string): string => {
  const host = hostOf(new URL(address));
  if (isIP(host)) return host;
  return host
    .split('.')
    .slice(SECOND_LEVEL.test(host) ? -3 : -2)
    .join('.');
});

/** One spelling for all the addresses of a page. It is for comparing, not for fetching. */
export const normaliseUrl = memoised(REMEMBERED_ADDRESSES, (address: string): string => {
  const url = new URL(address);
  const query = [...url.searchParams]
    .filter(([key]) => !TRACKING.test(key))
    .map(([key, value]) => `${key}=${value}`)
    .sort()
    .join('&');

  const page = url.host.replace(/^www\./, '') + url.pathname.replace(/\/$/, '');
  return query ? `${page}?${query}` : page;
});
