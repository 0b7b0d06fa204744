// Ideal answers that depend on the prompt, so that the scripted model knows only what it is shown.

/** Gives the answer only if the prompt has every pattern. */
export const knowing = (patterns, answer) => (prompt) =>
  patterns.every((pattern) => pattern.test(prompt)) ? answer : { reply: '?' };

/** The numbers of the numbered lines that match. */
export const numbersOf = (prompt, pattern) =>
  [...prompt.matchAll(/^(\d+)\. (.*)$/gm)]
    .filter(([, , line]) => pattern.test(line))
    .map(([, number]) => number);
