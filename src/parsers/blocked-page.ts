// Detects a page that has no content to read, such as one that only asks for JavaScript or a login.

import { countTokens, sentences } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { BUILT_IN_LOCALES } from '../locales/index.ts';
import type { BlockerKind } from '../locales/text-types.ts';

/** In the order of checking. */
const REASONS: [BlockerKind, string][] = [
  ['script', t`it only needs JavaScript`],
  ['login', t`it only asks for a login`],
  ['captcha', t`it only checks for robots`],
];

/** A page with less than a short sentence counts as empty. */
const MIN_TOKENS = 12;
/** A page with a blocker's notice needs about a paragraph of other text to count as content. */
const MIN_TOKENS_BESIDES_NOTICE = 60;
/** A longer page has content, whatever notices it shows. */
const MAX_BLOCKED_PAGE_TOKENS = 400;

/** The largest share of a page's characters that may have failed to decode. */
const MAX_GARBLED_SHARE = 0.2;

function hasNotice(kind: BlockerKind, text: string): boolean {
  return BUILT_IN_LOCALES.some(({ pages }) =>
    pages.blockers[kind].some((pattern) => pattern.test(text)),
  );
}

function isGarbled(text: string): boolean {
  return text.split('\ufffd').length - 1 > text.length * MAX_GARBLED_SHARE;
}

/** Whether scripts might fill a blocked page. Any sign of a login or a captcha rules that out. */
export function mayNeedScripts({ title, text }: { title: string; text: string }): boolean {
  const shown = `${title}\n${text}`;
  return !isGarbled(text) && !hasNotice('login', shown) && !hasNotice('captcha', shown);
}

/** Returns why a page's text has nothing to read, or undefined if it has content. */
export function blockedReason(text: string): string | undefined {
  if (isGarbled(text)) return t`it is garbled: it declares no charset, or the wrong one`;

  const tokens = countTokens(text);
  if (tokens > MAX_BLOCKED_PAGE_TOKENS) return undefined;

  for (const [kind, reason] of REASONS) {
    if (!hasNotice(kind, text)) continue;

    const otherSentences = sentences(text).filter((sentence) => !hasNotice(kind, sentence));
    if (countTokens(otherSentences.join(' ')) < MIN_TOKENS_BESIDES_NOTICE) return reason;
  }
  return tokens < MIN_TOKENS
    ? t`it has no text, like a script shell, a forwarding page or a bare form`
    : undefined;
}
