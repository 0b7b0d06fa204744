// plugins/manners.ts
import type { Context } from 'human-harness';

export const name = 'manners';
export const inject = ['time', 'story', 'voice', 'life'];

export function apply(ctx: Context) {
  ctx.voice.rules.define({
    name: 'no-shouting',
    line: 'I never write in capitals.',
    broken: ({ text }) => /\b[A-Z]{6,}\b/.test(text),
  });

  // Anyone may come to hear a line of "now".
  ctx.on('voice/state', (lines) => [...lines, 'The kettle is on.']);

  // Each of these three is a relay: return a new value, or nothing to leave it.
  ctx.on('act/candidates', (candidates) =>
    candidates.map((one) => (one.act === 'journal' ? { ...one, score: 2 * one.score } : one)),
  );
  ctx.on('act/before', (intent) =>
    intent.act === 'search' && ctx.time.hour() < 9 ? { ...intent, refused: 'too early' } : intent,
  );
  ctx.on('act/result', (result) => (result.act === 'idle' ? { ...result, affect: 'warmth' } : result));

  ctx.on('life/sleep', () => ctx.story.tell('sleep', 'Locked up.'));

  // Starts once it lives, never in a simulation. What it returns is called to stop it.
  ctx.life.whileLiving(() => {
    const timer = setInterval(() => ctx.story.tell('idle', 'Wound the clock.'), 86_400_000);
    return () => clearInterval(timer);
  });
}
