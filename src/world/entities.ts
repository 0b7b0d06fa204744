// Character references, such as `&amp;` and `&#8217;`.

const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
  }),
);

export function resolveEntities(text: string): string {
  return text.replace(
    /&(?:#(\d{1,7}|x[\da-f]{1,6})|(\w{2,8}));/gi,
    (whole, number?: string, name = '') => {
      if (!number) return ENTITIES.get(name) ?? whole;

      const point = Number(`0${number}`);
      return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    },
  );
}
