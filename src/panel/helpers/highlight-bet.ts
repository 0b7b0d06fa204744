// A reading is told in one breath: the page, the bet, the verdict, the find. This lowers the voice
// for the bet, so that the eye goes to what it found. The words stay exactly as they were.
import { type Content, html } from '../../lib/html.ts';
import type { Words } from '../../locales/types.ts';

const GAP = '\0';

export function telling(text: string, { read, verdicts }: Words['story']): Content {
  const [, beforeBet = GAP] = read(GAP, GAP, GAP, GAP).split(GAP);
  const start = `${text}`.indexOf(beforeBet);
  if (start < 0) return text;

  for (const [verdict, word] of Object.entries(verdicts)) {
    const end = text.indexOf(word, start);
    if (end < 0) continue;

    return [
      text.slice(0, start),
      html`<span class="bet">${text.slice(start, end)}</span>`,
      html`<span class="verdict ${verdict}">${word}</span>`,
      text.slice(end + word.length),
    ];
  }
  return text;
}
