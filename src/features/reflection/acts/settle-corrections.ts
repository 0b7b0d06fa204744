// take_to_heart: writes the day's corrections about style into `voice-notes.md`. It needs no model,
// so it runs even on a night when the dream cannot.
import type { Context } from '../../../kernel.ts';
import type { Act } from '../../../loop/acts.ts';

export function settleCorrections({ voice }: Context): Act {
  const run = () => ({ ok: true, details: { corrections: voice.corrections.settle() } });

  return { name: 'take_to_heart', on: 'sleep', run };
}
