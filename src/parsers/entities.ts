// Resolves character references, such as `&amp;` and `&#8217;`. Each gives one character and is
// resolved only once, so a text cannot grow.
import { NAMED_CHARACTERS } from './entity-names.ts';

const REFERENCE = /&(?:#(\d{1,8}|x[\da-f]{1,8})|([a-z][a-z\d]{1,15}))(;?)/gi;

/** Code points 128 to 159 are control characters, but pages use them for these of windows-1252. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** The names that old pages write without a semicolon. */
const SEMICOLON_OPTIONAL = /^(?:amp|lt|gt|quot|nbsp|copy|reg|[lr]aquo|middot)$/;

function characterAt(codePoint: number): string {
  const isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
  if (codePoint === 0 || codePoint > 0x10ffff || isSurrogate) return '\ufffd';
  return WINDOWS_1252[codePoint - 0x80] ?? String.fromCodePoint(codePoint);
}

export function resolveEntities(text: string): string {
  if (!text.includes('&')) return text;

  return text.replace(
    REFERENCE,
    (match, number: string | undefined, name: string, semicolon: string, offset: number) => {
      if (number) return characterAt(Number(`0${number}`));

      // In a URL, "&copy=1" is a query parameter.
      const isReference =
        semicolon || (SEMICOLON_OPTIONAL.test(name) && text[offset + match.length] !== '=');
      return (isReference && NAMED_CHARACTERS.get(name)) || match;
    },
  );
}
