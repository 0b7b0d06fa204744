// Classifies URLs and IP addresses: their site, their page, and whether they are public.
import { BlockList, isIP } from 'node:net';

/** Address ranges of this machine and its local network. */
const LOCAL_RANGES = [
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

/** The range to which a proxy in fake-IP mode, such as Clash, resolves every name. */
const FAKE_IP_RANGE = '198.18.0.0/15';

/** Ranges that no public site uses, and IPv6 forms that can wrap a private IPv4 address. */
const RESERVED_RANGES = [
  '192.0.0.0/24',
  '192.0.2.0/24',
  FAKE_IP_RANGE,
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
const TRACKING_PARAMETER = /^(?:utm_\w+|fbclid|gclid|mc_[ce]id|ref_src|spm)$/;

/** Second-level domains under which a country registers names, such as "co.uk" and "com.cn". */
const SECOND_LEVEL_DOMAIN = /\.(?:ac|co|com|edu|go|gov|ne|net|or|org)\.[a-z]{2}$/;

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function createRangeMatcher(ranges: readonly string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const range of ranges) {
    const [network = '', bits] = range.split('/');
    list.addSubnet(network, Number(bits), familyOf(network));

    // Adds the NAT64 form of the same range.
    if (isIP(network) === 4) list.addSubnet(`64:ff9b::${network}`, 96 + Number(bits), 'ipv6');
  }
  return (address) => list.check(address, familyOf(address));
}

const isLocalAddress = createRangeMatcher(LOCAL_RANGES);
const isReservedAddress = createRangeMatcher(RESERVED_RANGES);
export const isFakeIp = createRangeMatcher([FAKE_IP_RANGE]);

export function isPublicAddress(address: string): boolean {
  return isIP(address) !== 0 && !isLocalAddress(address) && !isReservedAddress(address);
}

/** The host name or IP address, without brackets or a final dot. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, '');
}

/** The IP address of a URL, if it is known without a DNS lookup. */
export function literalAddressOf(url: URL): string | undefined {
  const host = hostOf(url);
  if (host === 'localhost') return '127.0.0.1';
  return isIP(host) ? host : undefined;
}

/** Whether the URL names this machine or its local network. It makes no DNS lookup. */
export function isLocal(url: URL): boolean {
  const host = hostOf(url);
  return isIP(host) ? isLocalAddress(host) : LOCAL_NAME.test(host);
}

/** Whether the URL names this machine alone. */
export const isLoopback = (url: URL) => /^(?:127\.|::1$)/.test(literalAddressOf(url) ?? '');

/** Whether a list of "host" or "host:port" contains this URL's host or a parent domain. */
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

/** Parses an address into an absolute http or https URL, or returns undefined. */
export function parseHttpUrl(address: string, base?: string | URL): URL | undefined {
  try {
    const url = new URL(address, base);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** An address in running text. It ends at white space, a quotation mark or CJK punctuation. */
const ADDRESS = /https?:\/\/[^\s<>"“”`\p{sc=Han}\u3000-\u303f\uff00-\uffef]+/giu;

/** Removes the punctuation of the sentence around an address. A bracket that it opens itself stays. */
function withoutTrailingPunctuation(address: string): string {
  const punctuation = new Set(address.includes('(') ? ".,;:!?'*]" : ".,;:!?'*])");
  let end = address.length;
  while (punctuation.has(address[end - 1] ?? '')) end--;
  return address.slice(0, end);
}

/** The web addresses in a text, as they are written. */
export function addressesIn(text: string): string[] {
  const found = text.match(ADDRESS)?.map(withoutTrailingPunctuation) ?? [];
  return [...new Set(found)].filter((address) => parseHttpUrl(address));
}

/** Splits a text so that every second piece is a web address. */
export function splitAtAddresses(text: string): string[] {
  const pieces: string[] = [];
  let end = 0;

  for (const { 0: found, index } of text.matchAll(ADDRESS)) {
    const address = withoutTrailingPunctuation(found);
    pieces.push(text.slice(end, index), address);
    end = index + address.length;
  }
  return [...pieces, text.slice(end)];
}

/** Replaces each address by its host. The story names sites, and has no addresses. */
export function withHostsOnly(text: string): string {
  const longestFirst = addressesIn(text).sort((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, one) => rest.replaceAll(one, new URL(one).host), text);
}

export function endpoint(baseUrl: string, path: string): string {
  return `${baseUrl.replace(/\/+$/, '')}/${path}`;
}

function registeredDomain(host: string): string {
  const labels = SECOND_LEVEL_DOMAIN.test(host) ? 3 : 2;
  return host.split('.').slice(-labels).join('.');
}

/**
 * Sites by address. The same few addresses are looked up many times, so this cache saves
 * about 1% of the time of a simulated year. It is emptied when full.
 */
const siteCache = new Map<string, string>();
const MAX_CACHED_SITES = 100;

/** The registered domain of an address, so that all its subdomains count as one source. */
export function siteOf(address: string): string {
  const cached = siteCache.get(address);
  if (cached !== undefined) return cached;

  const host = hostOf(new URL(address));
  const site = isIP(host) ? host : registeredDomain(host);
  if (siteCache.size >= MAX_CACHED_SITES) siteCache.clear();
  siteCache.set(address, site);
  return site;
}

/** A key that is equal for all URLs of the same page. Use it to compare, not to fetch. */
export function normaliseUrl(address: string): string {
  const url = new URL(address);
  const query = [...url.searchParams]
    .filter(([key]) => !TRACKING_PARAMETER.test(key))
    .map(([key, value]) => `${key}=${value}`)
    .sort()
    .join('&');

  const page = url.host.replace(/^www\./, '') + url.pathname.replace(/\/$/, '');
  return query ? `${page}?${query}` : page;
}
