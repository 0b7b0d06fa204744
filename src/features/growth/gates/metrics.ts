// What a rehearsal measures in one simulated life.
import * as s from '../../../lib/schema.ts';

export const REHEARSAL_DAYS = 30;

const amount = s.number({ minimum: 0 });

export const METRICS = s.object({
  /** How long the life ran. */
  days: amount,
  /** The mean of the longest gaps between steps, one for each night. */
  nightHours: amount,
  dreams: amount,
  usd: amount,
  /** The share of the owner's messages that were answered. */
  answeredShare: amount,
  /** How many messages the agent sent that were not replies. */
  firstMessages: amount,
  /** The share of replies that broke a speech rule even after a rewrite. */
  ruleBreakingShare: amount,
  /** The mean mood. */
  valence: s.number(),
  arousal: amount,
  /** The number of steps, by act. */
  steps: s.record(amount),
  /** How often each thing that the plugin defines was used, by "kind:name". */
  uses: s.record(amount),
  /** The messages of all warnings and health problems. */
  problems: s.array(s.string()),
});

export type Metrics = s.Infer<typeof METRICS>;
