// A model that repeats whatever it is shown: each text of each answer has the markers in its prompt.
import { ANSWERS } from './servers.js';

const FILLER = 'Nothing much.';
/** These texts are not prose. */
const LEFT_EMPTY = ['date', 'forget'];

/** The choices that make the most of each answer reach a file. */
const CHOICES = {
  reply: { intends: [], corrected: false, danger: false, erase: false },
  correction: { kind: 'style', replaces: 'none', contact: 'same' },
  facts: { wrong: [] },
  understand: { worth: 9, verdict: 'partly' },
  weigh: ANSWERS.weigh,
  triage: { keep: ['1'] },
};

/** `style` is "lines" for the whole line around each marker, or "markers" for the bare words. */
export function parrot(markers, style, dice) {
  function echoOf(prompt, maxLength = 400) {
    const lines = prompt.split('\n');
    const echoes = markers.flatMap((marker) => {
      const found = lines.filter((line) => line.toLowerCase().includes(marker));
      if (found.length === 0) return [];

      const line = found[Math.floor(dice.roll() * found.length)].trim();
      return style === 'lines' && line.length < maxLength / markers.length ? line : marker;
    });
    return echoes.join(' ') || FILLER;
  }

  function valueFor(schema, prompt) {
    if (schema.enum) return schema.enum.includes('none') ? 'none' : schema.enum[0];
    if (schema.type === 'string') return echoOf(prompt, schema.maxLength);
    if (schema.type === 'boolean') return true;
    if (schema.type === 'array') return [valueFor(schema.items, prompt)];
    if (schema.type !== 'object') return schema.minimum ?? 0;

    const fields = Object.entries(schema.properties).map(([key, field]) => [
      key,
      LEFT_EMPTY.includes(key) ? '' : valueFor(field, prompt),
    ]);
    return Object.fromEntries(fields);
  }

  return ({ name, schema, system, text }) => ({
    ...valueFor(schema, `${system}\n${text}`),
    ...CHOICES[name],
  });
}
