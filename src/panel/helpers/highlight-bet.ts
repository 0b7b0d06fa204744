// Marks the bet and its verdict in the story line of a reading, so that CSS can style them.
import { type Content, html } from '../../lib/html.ts';
import type { Words } from '../../locales/types.ts';

const PLACEHOLDER = '\0';

/** Any other line is returned as it is. The words never change. */
export function highlightBet(text: string, { read, verdicts }: Words['story']): Content {
  // The bet starts with the words that follow the first value in the locale's template.
  const template = read(PLACEHOLDER, PLACEHOLDER, PLACEHOLDER, PLACEHOLDER);
  const [, betOpening = PLACEHOLDER] = template.split(PLACEHOLDER);
  const start = `${text}`.indexOf(betOpening);
  if (start < 0) return text;

  for (const [verdict, phrase] of Object.entries(verdicts)) {
    const end = text.indexOf(phrase, start);
    if (end < 0) continue;

    return [
      text.slice(0, start),
      html`<span class="bet">${text.slice(start, end)}</span>`,
      html`<span class="verdict ${verdict}">${phrase}</span>`,
      text.slice(end + phrase.length),
    ];
  }
  return text;
}
