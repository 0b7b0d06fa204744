// Splits a long text into parts, for a channel that limits their length.

/** From the best place to break to the worst. */
const BREAKS = [/\n\n/g, /\n/g, /[.!?]\s|[。！？]/g, /\s/g];

/** A break must leave a part at least half full. Without one, the cut avoids a surrogate pair. */
function endOfPart(text: string, length: number): number {
  for (const pattern of BREAKS) {
    const last = [...text.slice(0, length).matchAll(pattern)].at(-1);
    const end = last ? last.index + last[0].length : 0;
    if (end > length / 2) return end;
  }
  return /[\ud800-\udbff]/.test(text.charAt(length - 1)) ? length - 1 : length;
}

/** Each part has at most `length` UTF-16 units. Only the white space between parts is lost. */
export function splitText(text: string, length: number): string[] {
  const parts: string[] = [];
  let rest = text.trim();

  while (rest.length > length) {
    const end = endOfPart(rest, length);
    parts.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return [...parts, rest];
}
