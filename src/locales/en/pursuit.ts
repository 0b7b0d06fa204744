// The words of pursuits: the story's lines, the parts of a note, and the message at the end.
import { count } from './grammar.ts';

const quote = (text: string) => `"${text}"`;
const pages = (read: number) => (read > 0 ? `, and read ${count(read, 'page')}` : '');

export const pursuit = {
  began: (subject: string, read: number) => `Took up ${quote(subject)}${pages(read)}.`,
  wentOn: (subject: string, read: number) => `Kept at ${quote(subject)}${pages(read)}.`,
  revised: 'Worked it into my note.',
  nothingOn: (question: string) => `Found nothing new on this: ${question}`,
  ended: "That's as far as I can take it for now.",

  against: 'What speaks against it',
  open: 'Still open',
  evidence: 'Evidence',
  quoted: (text: string) => `"${text}"`,
  copies: (site: string) => `not independent of ${site}`,
  dates: (begun: string, revised: string) => `Begun ${begun}. Last revised ${revised}.`,

  conclusion: (subject: string, point: string) =>
    `I've taken ${quote(subject)} as far as I can for now. ${point}`,
  foundNothing: (subject: string) =>
    `I kept at ${quote(subject)}, and found nothing that I could stand on.`,
  seeNote: '(The whole note, with its sources, is in "hh notes".)',
};
