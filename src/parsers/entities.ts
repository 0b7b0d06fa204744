// Character references, such as `&amp;` and `&#8217;`. Each gives one character and is resolved
// once, so text can only get shorter.
import { NAMED_CHARACTERS } from './entity-names.ts';

const REFERENCE = /&(?:#(\d{1,8}|x[\da-f]{1,8})|([a-z][a-z\d]{1,15}))(;?)/gi;

/** The numbers 128 to 159 name controls, but pages mean these characters of windows-1252. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** The names that old pages write without a semicolon. */
const MAY_BE_BARE = /^(?:amp|lt|gt|quot|nbsp|copy|reg|[lr]aquo|middot)$/;

function characterAt(point: number): string {
  const isSurrogate = point >= 0xd800 && point <= 0xdfff;
  if (point === 0 || point > 0x10ffff || isSurrogate) return '\ufffd';
  return WINDOWS_1252[point - 0x80] ?? String.fromCodePoint(point);
}

export function resolveEntities(text: string): string {
  if (!text.includes('&')) return text;

  return text.replace(
    REFERENCE,
    (whole, number: string | undefined, name: string, semicolon: string, at: number) => {
      if (number) return characterAt(Number(`0${number}`));

      // In an address, "&copy=1" is a parameter.
      const isReference = semicolon || (MAY_BE_BARE.test(name) && text[at + whole.length] !== '=');
      return (isReference && NAMED_CHARACTERS.get(name)) || whole;
    },
  );
}
