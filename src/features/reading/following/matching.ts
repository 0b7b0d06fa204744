// Finds what a person means among the things that are followed.
import { parseHttpUrl } from '../../../lib/address.ts';
import { oneLine } from '../../../lib/text.ts';
import { keyOfAddress, typedAddress } from '../../../lib/typed-target.ts';
import type { Wanted } from './state.ts';

const hostIn = (address = '') => parseHttpUrl(address)?.host.replace(/^www\./, '');

/** The best matches by id, target, site, title, host, or words of a topic. Several mean that it is ambiguous. */
export function matchFollowed<T extends Wanted & { id?: string }>(
  all: readonly T[],
  typed: string,
): T[] {
  const words = oneLine(typed).toLowerCase();
  const address = typedAddress(typed);
  const isAt = (other?: string) =>
    Boolean(address && other && keyOfAddress(other) === keyOfAddress(address));
  const isWholeSite = address !== undefined && address === `${new URL(address).origin}/`;

  const tests: ((one: T) => boolean)[] = [
    ({ id, target }) => id === typed || target === typed,
    ({ kind, target }) => (kind === 'feed' ? isAt(target) : target.toLowerCase() === words),
    ({ site }) => isAt(site),
    ({ title }) => title?.toLowerCase() === words,
    ({ target, site }) => isWholeSite && [hostIn(target), hostIn(site)].includes(hostIn(address)),
    ({ kind, target }) => kind === 'topic' && ` ${target.toLowerCase()} `.includes(` ${words} `),
  ];
  return tests.map((test) => all.filter(test)).find((found) => found.length > 0) ?? [];
}
