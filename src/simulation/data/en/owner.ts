// What the simulated owner says, in English. The owner is invented.
import type { OwnerRequests } from '../talk-types.ts';
import type { OwnerLines } from '../types.ts';

export const owner: OwnerLines = {
  openings: [
    'morning',
    'read anything good?',
    'what are you stuck on today?',
    'long day. tell me something',
    'my train is late, as usual',
  ],
  answers: [
    'ha',
    'huh, really?',
    'says who?',
    'I like that',
    'not sure I buy it',
    'good to know',
    'that cannot be true',
    'telling this at dinner',
    'how do you find these',
    'you have odd hobbies',
    'I needed that today',
  ],
  corrections: [
    'stop ending everything with a question',
    "don't use exclamation marks",
    'please stop starting with "so"',
    'never say "fascinating"',
    'from now on keep it to two sentences',
  ],
  rejections: ['too thin', 'one source is not enough', 'reads like a quiz answer'],
};

export const requests: OwnerRequests = {
  links: [
    (url) => url,
    (url) => `what do you make of this? ${url}`,
    (url) => `saw this and thought of you ${url}`,
  ],
  lookUps: [
    (question) => `can you look this up? ${question}`,
    (question) => `argument at lunch, find out for me: ${question}`,
  ],
  unanswerable: ['When does the pool on Mill Lane open?', 'Who wrote the song about the ferry?'],

  reminders: [
    (task, time) => `remind me to ${task} ${time}`,
    (task, time) => `can you remind me ${time} to ${task}?`,
  ],
  move: (task, time) => `actually, remind me to ${task} ${time} instead`,
  drop: (task) => `no need to remind me to ${task} any more`,
  chores: ['call the landlord', 'pay the gas bill', 'renew the library books', 'post the parcel'],
  routines: ['stretch', 'water the basil', 'practise the cello'],
  delays: ['in 20 minutes', 'in 45 minutes', 'in 2 hours'],
  acknowledgements: ['ok', 'thanks', 'got it', 'cheers', 'ta', 'noted, thank you'],
};
