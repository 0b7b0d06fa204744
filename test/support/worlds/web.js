// Serves a drawn world: headlines, searches and pages.
import { createDice } from '../../../dist/src/lib/dice.js';
import { wordOf } from './draw.js';

const HEADLINES = 12;
const VOCABULARY = 600;
/** Every site has these words, so that shared text alone does not show a copy. */
const TEMPLATE =
  'Readers often write to ask us about such figures, and we are always glad to look into them.';

const respond = (type, text) => ({
  status: 200,
  headers: { 'content-type': type },
  body: Buffer.from(text),
});

export function webOf(world, now) {
  const { seed, facts, sites, isSteady } = world;
  const diceFor = (...parts) => createDice([seed, ...parts].join(' '));
  const wordDice = diceFor('words');
  const words = Array.from({ length: VOCABULARY }, () => wordOf(wordDice));
  const listings = diceFor('listings');

  /** Common words are far more frequent than rare ones, as in a real language. */
  const anyWord = (dice) => words[Math.floor(VOCABULARY ** dice.roll()) - 1];
  const prose = (dice, count) => Array.from({ length: count }, () => anyWord(dice));

  function claimOf(fact, accuracy, dice) {
    const truth = fact.truthAt(now());
    return dice.roll() < accuracy ? truth : dice.pick(fact.claims.filter((one) => one !== truth));
  }

  function copyOf(fact, { ring }, dice) {
    const original = diceFor(ring.name, fact.id);
    const text = prose(original, 90).map((word) =>
      dice.roll() < ring.looseness ? anyWord(dice) : word,
    );
    const credit = {
      none: '',
      link: `<a href="https://${ring.name.toLowerCase()}.example/story/${fact.id}">The full story</a>.`,
      name: `That is according to ${ring.name}.`,
    };
    return { text, claim: claimOf(fact, ring.accuracy, original), credit: credit[ring.credit] };
  }

  function pageOf(site, fact, path) {
    const own = diceFor(site.host, path);
    const stance = isSteady ? diceFor(site.host, fact.id) : own;
    const isCopy = site.ring && stance.roll() < site.ring.copiedShare;

    const {
      text,
      claim,
      credit = '',
    } = isCopy
      ? copyOf(fact, site, own)
      : { text: prose(own, 90), claim: claimOf(fact, site.accuracy, stance) };

    const paragraphs = [
      `${TEMPLATE} Today it is the ${fact.subject}. ${text.slice(0, 45).join(' ')}.`,
      `${claim} ${credit} ${text.slice(45).join(' ')}.`,
      `${prose(diceFor(site.host), 15).join(' ')}.`,
    ];
    const article = paragraphs.map((one) => `<p>${one}</p>`).join('');
    return respond('text/html', `<title>The ${fact.subject}</title><article>${article}</article>`);
  }

  function leadOn(fact) {
    const { host } = listings.pick(sites, ({ share }) => share);
    return { title: `The ${fact.subject}`, url: `https://${host}/${fact.id}/${listings.id()}` };
  }

  const factIn = (text) => facts.find(({ subject }) => text.includes(subject));
  const headlines = () => Array.from({ length: HEADLINES }, () => leadOn(listings.pick(facts)));

  function search(query) {
    const fact = factIn(query);
    return fact ? Array.from({ length: HEADLINES }, () => leadOn(fact)) : headlines();
  }

  async function transport({ url: { host, pathname } }) {
    const site = sites.find((one) => one.host === host);
    const fact = facts[pathname.split('/')[1]];
    return site && fact
      ? pageOf(site, fact, pathname)
      : { ...respond('text/plain', ''), status: 404 };
  }

  return { headlines, search, transport, factIn };
}
