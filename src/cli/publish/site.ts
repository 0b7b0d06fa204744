// What every page is written with: the language, dates, and the ways by which a record's text reaches the site.
import { homedir, tmpdir } from 'node:os';
import { splitAtAddresses } from '../../lib/address.ts';
import { secretsIn, withoutCredentials } from '../../lib/credentials.ts';
import { type Content, html, link } from '../../lib/html.ts';
import { escapeRegExp, plain } from '../../lib/text.ts';
import type { Locale } from '../../locales/types.ts';
import type { LifeView } from '../../store/types.ts';
import { publicPartsOf } from './addresses.ts';

export type Site = ReturnType<typeof createSite>;

/** Languages that put spaces between words need a whole word, or "Al" would be found in "Always". */
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;

/** Matches the whole name, and each of its words. */
function patternOfName(name: string): RegExp | undefined {
  const forms = [name.trim(), ...name.split(/\s+/).filter((word) => word.length > 2)]
    .filter(Boolean)
    .map(escapeRegExp)
    .map((form) =>
      new RegExp(LETTER, 'u').test(form) ? `(?<!${LETTER})${form}(?!${LETTER})` : form,
    );
  return forms.length > 0 ? new RegExp(forms.join('|'), 'gu') : undefined;
}

export function createSite({ persona, config, time }: LifeView, locale: Locale) {
  const say = locale.site;
  const secrets = secretsIn();
  const ownerName = patternOfName(persona.owner ?? '');
  const folders = [config.paths.state, config.paths.home, homedir(), tmpdir()]
    .filter((folder) => folder.length > 1)
    .sort((a, b) => b.length - a.length);

  function dateFormat(options: Intl.DateTimeFormatOptions) {
    const format = new Intl.DateTimeFormat(locale.tag, { ...options, timeZone: 'UTC' });
    return (at: string) => format.format(Date.parse(at.slice(0, 10)) || 0);
  }

  /** Gives the prose and the addresses of a text to two functions. An address that is withheld becomes prose. */
  function inPieces<T>(
    text: string,
    prose: (piece: string) => T,
    address: (href: string, host: string) => T,
  ) {
    return splitAtAddresses(plain(text)).map((piece, index) => {
      if (index % 2 === 0) return prose(withoutCredentials(piece, secrets));

      const { href, host = say.privateAddress } = publicPartsOf(piece, secrets);
      return href ? address(href, host) : prose(host);
    });
  }

  /** The model knows its owner's name, and may use it in a public record too. */
  const withoutOwner = (text: string) =>
    ownerName ? text.replace(ownerName, () => say.owner) : text;

  return {
    locale,
    say,
    name: persona.name,
    isSimulated: time.simulated,

    day: dateFormat({ dateStyle: 'long' }),
    shortDay: dateFormat({ day: 'numeric', month: 'short' }),
    month: dateFormat({ year: 'numeric', month: 'long' }),

    /** A page's words, or a claim made from them. An address in them is not a link. */
    quoted: (text: string) => inPieces(text, String, String).join(''),
    /** The agent's own words. A page may have put an address into them, so that is not a link either. */
    own: (text: string) => inPieces(text, withoutOwner, String).join(''),
    /** The agent's own words, with their addresses as links. */
    linked: (text: string): Content => inPieces<Content>(text, withoutOwner, link),

    /** An error may name a folder of this machine, and so the owner's account. */
    withoutFolders: (text: string) =>
      folders.reduce((rest, folder) => rest.replaceAll(folder, '…'), text),

    /** The name of the site that a page is on, as a link to the page if it may be one. */
    source(address: string) {
      const { href, host = say.privateAddress } = publicPartsOf(address, secrets);
      return html`<cite>${link(href, host)}</cite>`;
    },
  };
}
