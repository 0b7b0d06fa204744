// Reads a site's robots.txt by RFC 9309 and says which addresses it lets us fetch.

/** In characters, and so no less than the 500 KiB that the standard asks a crawler to read. */
const MAX_LENGTH = 500 * 1024;

/** An escape, or a character that must be escaped. `*` and `$` are, to tell them from the marks. */
const TO_RESPELL = /%([\da-f]{2})|[^\w.~:/?[\]@!&()+,;=-]/giu;
const UNRESERVED = /^[\w.~-]$/;

interface Rule {
  allows: boolean;
  /** The literal runs between the stars. */
  pieces: string[];
  isAnchored: boolean;
  length: number;
}

/** One spelling for a path, however much of it was percent-encoded. */
function respell(path: string): string {
  return path.replace(TO_RESPELL, (whole, hex?: string) => {
    if (!hex) return Buffer.from(whole).toString('hex').toUpperCase().replace(/../g, '%$&');

    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return UNRESERVED.test(character) ? character : whole.toUpperCase();
  });
}

/** An address inside a query is the same one whether or not its `:` and `/` are escaped. */
function relaxQuery(path: string): string {
  return path.replace(/\?.*/, (query) => query.replace(/%3A|%2F/g, decodeURIComponent));
}

function ruleOf(pattern: string, allows: boolean): Rule {
  const isAnchored = pattern.endsWith('$');
  const body = (isAnchored ? pattern.slice(0, -1) : pattern).split('*').map(respell).join('*');

  return {
    allows,
    pieces: relaxQuery(body).split(/\*+/),
    isAnchored,
    length: body.length + Number(isAnchored),
  };
}

/** Takes each piece at its earliest place, which leaves most room for the rest: no backtracking. */
function matches({ pieces, isAnchored }: Rule, path: string): boolean {
  let end = 0;

  for (const [index, piece] of pieces.entries()) {
    const mustEnd = isAnchored && index === pieces.length - 1;
    const earliest = mustEnd ? Math.max(end, path.length - piece.length) : end;
    if (index === 0 && (earliest > 0 || !path.startsWith(piece))) return false;

    const start = path.indexOf(piece, earliest);
    if (start < 0) return false;
    end = start + piece.length;
  }
  return true;
}

/** The whole lines within the limit. Half a rule could allow more than the site meant to. */
function linesOf(text: string): string[] {
  const lines = text.slice(0, MAX_LENGTH + 1).split(/[\r\n]/);
  return text.length > MAX_LENGTH ? lines.slice(0, -1) : lines;
}

/** The name without its version or comment: "Bot/1.0" is "bot". */
const agentOf = (value: string) => /^(?:[\w-]+|\*(?!\S))/.exec(value)?.[0].toLowerCase();

/** The rules of every group that names the agent, or undefined if none does. */
function rulesFor(agent: string | undefined, lines: string[]): Rule[] | undefined {
  let rules: Rule[] | undefined;
  let isOurs = false;
  let hasRules = false;

  for (const line of lines) {
    const [name = '', ...rest] = (line.split('#', 1)[0] ?? '').split(':');
    if (rest.length === 0) continue;

    const key = name.trim().toLowerCase();
    const value = rest.join(':').trim();

    if (key === 'user-agent') {
      if (hasRules) isOurs = false;
      hasRules = false;
      isOurs ||= agent !== undefined && agentOf(value) === agent;
      if (isOurs) rules ??= [];
    } else if (key === 'allow' || key === 'disallow') {
      hasRules = true;
      if (isOurs && value) rules?.push(ruleOf(value, key === 'allow'));
    }
  }
  return rules;
}

/** A test that is true of each path, with its query, that the file allows this product. */
export function parseRobots(text: string, productToken: string): (pathAndQuery: string) => boolean {
  const lines = linesOf(text);
  const rules = rulesFor(agentOf(productToken), lines) ?? rulesFor('*', lines) ?? [];
  rules.sort((a, b) => b.length - a.length || Number(b.allows) - Number(a.allows));

  return (pathAndQuery) => {
    const path = respell(pathAndQuery || '/');
    if (path === '/robots.txt') return true;

    const spellings = [...new Set([path, relaxQuery(path)])];
    const winner = rules.find((rule) => spellings.some((spelling) => matches(rule, spelling)));
    return winner?.allows ?? true;
  };
}
