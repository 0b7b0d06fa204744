// Parses robots.txt (RFC 9309), and decides which paths a crawler may fetch.

/** The standard requires a crawler to read 500 KiB. This many characters are at least that. */
const MAX_CHARACTERS = 500 * 1024;

/** A percent escape, or a character to escape. A literal `*` or `$` must differ from a wildcard. */
const ESCAPE_OR_UNSAFE = /%([\da-f]{2})|[^\w.~:/?[\]@!&()+,;=-]/giu;
const UNRESERVED = /^[\w.~-]$/;

interface Rule {
  allows: boolean;
  /** The literal parts between the `*` wildcards. */
  parts: string[];
  /** Whether the pattern ends with `$`. */
  isAnchored: boolean;
  /** The length of the pattern. The longest matching rule wins. */
  length: number;
}

/** Normalises percent-encoding, so that equivalent paths are equal. */
function normaliseEscapes(path: string): string {
  return path.replace(ESCAPE_OR_UNSAFE, (match, hex?: string) => {
    if (!hex) return Buffer.from(match).toString('hex').toUpperCase().replace(/../g, '%$&');

    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return UNRESERVED.test(character) ? character : match.toUpperCase();
  });
}

/** Unescapes `:` and `/` in the query, because a URL inside a query is written both ways. */
function unescapeQuery(path: string): string {
  return path.replace(/\?.*/, (query) => query.replace(/%3A|%2F/g, decodeURIComponent));
}

function parseRule(pattern: string, allows: boolean): Rule {
  const isAnchored = pattern.endsWith('$');
  const body = (isAnchored ? pattern.slice(0, -1) : pattern)
    .split('*')
    .map(normaliseEscapes)
    .join('*');

  return {
    allows,
    parts: unescapeQuery(body).split(/\*+/),
    isAnchored,
    length: body.length + Number(isAnchored),
  };
}

/** Matches each part as early as possible. That leaves the most room, so it never backtracks. */
function matches({ parts, isAnchored }: Rule, path: string): boolean {
  let end = 0;

  for (const [index, part] of parts.entries()) {
    const mustEnd = isAnchored && index === parts.length - 1;
    const earliest = mustEnd ? Math.max(end, path.length - part.length) : end;
    if (index === 0 && (earliest > 0 || !path.startsWith(part))) return false;

    const start = path.indexOf(part, earliest);
    if (start < 0) return false;
    end = start + part.length;
  }
  return true;
}

/** The complete lines within the size limit. A truncated rule could allow too much. */
function linesOf(text: string): string[] {
  const lines = text.slice(0, MAX_CHARACTERS + 1).split(/[\r\n]/);
  return text.length > MAX_CHARACTERS ? lines.slice(0, -1) : lines;
}

/** A user agent's name without its version or comment: "Bot/1.0" becomes "bot". */
const agentOf = (value: string) => /^(?:[\w-]+|\*(?!\S))/.exec(value)?.[0].toLowerCase();

/** The rules of every group that names the agent, or undefined if none does. */
function rulesFor(agent: string | undefined, lines: string[]): Rule[] | undefined {
  let rules: Rule[] | undefined;
  let groupApplies = false;
  let groupHasRules = false;

  for (const line of lines) {
    const [name = '', ...rest] = (line.split('#', 1)[0] ?? '').split(':');
    if (rest.length === 0) continue;

    const key = name.trim().toLowerCase();
    const value = rest.join(':').trim();

    if (key === 'user-agent') {
      if (groupHasRules) groupApplies = false;
      groupHasRules = false;
      groupApplies ||= agent !== undefined && agentOf(value) === agent;
      if (groupApplies) rules ??= [];
    } else if (key === 'allow' || key === 'disallow') {
      groupHasRules = true;
      if (groupApplies && value) rules?.push(parseRule(value, key === 'allow'));
    }
  }
  return rules;
}

/** Returns a function that says whether the file allows this crawler a path with its query. */
export function parseRobots(text: string, productToken: string): (pathAndQuery: string) => boolean {
  const lines = linesOf(text);
  const rules = rulesFor(agentOf(productToken), lines) ?? rulesFor('*', lines) ?? [];
  rules.sort((a, b) => b.length - a.length || Number(b.allows) - Number(a.allows));

  return (pathAndQuery) => {
    const path = normaliseEscapes(pathAndQuery || '/');
    if (path === '/robots.txt') return true;

    const variants = [...new Set([path, unescapeQuery(path)])];
    const winner = rules.find((rule) => variants.some((variant) => matches(rule, variant)));
    return winner?.allows ?? true;
  };
}
