// Finds a belief that only looks well supported, because its sites are one voice.
import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { isPublic } from '../../lib/audience.ts';
import { DAY } from '../../lib/units.ts';
import { alikeIn, voicesOf } from '../beliefs/queries.ts';
import type { Belief } from '../beliefs/state.ts';

/** The least time between two searches on one belief. */
const COOLDOWN_MS = 14 * DAY;

/** The newest such belief. One from a single site counts if that site is known to have copies. */
export function beliefToTest({ beliefs, sources, time }: Context): Belief | undefined {
  const alikeOf = alikeIn(sources.all());

  function restsOnOneCluster({ evidence }: Belief): boolean {
    const hasCopies = evidence.some(({ kin, site }) => kin || alikeOf(site).length > 0);
    return hasCopies && voicesOf(evidence, alikeOf).length === 1;
  }

  const isDue = ({ testedAt = '' }: Belief) => !(time.now() - Date.parse(testedAt) < COOLDOWN_MS);
  return beliefs
    .all()
    .findLast((one) => one.held && isPublic(one) && restsOnOneCluster(one) && isDue(one));
}

export function isNewVoiceOn({ sources }: Context, { evidence }: Belief, url: string): boolean {
  const site = siteOf(url);
  const { alike = [] } = sources.of(url);
  return !evidence.some((piece) => piece.site === site || alike.includes(piece.site));
}
