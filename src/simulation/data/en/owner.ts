// What the simulated owner says, in English. The owner is invented.
import type { OwnerLines } from '../types.ts';

export const owner: OwnerLines = {
  openings: [
    'morning',
    'read anything good?',
    'what are you stuck on today?',
    'long day. tell me something',
    'my sister is visiting next month',
    'I started running again, badly',
    'my train is late, as usual',
  ],
  answers: ['ha', 'huh, really?', 'says who?', 'I like that', 'not sure I buy it', 'good to know'],
  corrections: [
    'stop ending everything with a question',
    "don't use exclamation marks",
    'please stop starting with "so"',
    'never say "fascinating"',
    'from now on keep it to two sentences',
  ],
  rejections: ['too thin', 'one source is not enough', 'reads like a quiz answer'],
};
