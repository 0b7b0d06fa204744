// Tells a web address and a path from ordinary words, in what a person has typed.
import { isLocal, normaliseUrl, parseHttpUrl } from './address.ts';
import { hash } from './dice.ts';

const BARE_HOST =
  /^(?:(?:[\p{L}\d-]+\.)+[a-z]{2,}|localhost|\d+(?:\.\d+){3})(?::\d+)?(?:[/?]\S*)?$/iu;
/** A single word with one of these endings is a file or a name such as "Node.js", and no host. */
const FILE_ENDING = /\.(?:opml|xml|rss|atom|json|md|markdown|txt|pdf|html?|csv|zip)$/i;
const NAME_ENDING = /\.js$/i;
const PATH_START =
  /(?:^|[\s"'`(:：\p{sc=Han}](?=[~.]|\/[\w.])|\s)(?:(?:~|\.\.?)?\/\S|[a-z]:\\|file:\/)/iu;

/** An http or https address, one in the `feed:` scheme, or one without a scheme such as "example.org/blog". */
export function typedAddress(typed: string): string | undefined {
  const text = typed
    .trim()
    .replace(/^feed:(?=https?:)/i, '')
    .replace(/^feed:\/\//i, 'http://');
  if (/^https?:\/\//i.test(text)) return parseHttpUrl(text)?.href;

  const [host = ''] = text.split('/');
  if (!BARE_HOST.test(text) || FILE_ENDING.test(host) || NAME_ENDING.test(host)) return undefined;

  const url = parseHttpUrl(`https://${text}`);
  return url && isLocal(url) ? parseHttpUrl(`http://${text}`)?.href : url?.href;
}

/** Whether a sentence has something that can only be a path, such as "~/notes". */
export const mentionsPath = (text: string) => PATH_START.test(text);

/** Whether an argument that is no address may be meant as a path. "TCP/IP" may be. */
export const looksLikePath = (text: string) => /[/\\]|^[~.]/.test(text) || FILE_ENDING.test(text);

/** A number that is equal for all spellings of an address. Unlike the address, it holds no token. */
export const keyOfAddress = (address: string) =>
  hash(parseHttpUrl(address) ? normaliseUrl(address) : address);
