// The simulated model's letter on the week. It repeats each piece, and cites it.
import { type Answers, itemNumber } from './material.ts';

const PARTS = ['learned', 'wrong', 'bets', 'worth'];

const cited = (line: string) => `${line.replace(/^\d+\. /, '')} [${itemNumber(line)}]`;

export const letterAnswers: Answers = {
  letter: (material) =>
    Object.fromEntries(PARTS.map((part) => [part, material(part).map(cited).join('\n')])),
};
