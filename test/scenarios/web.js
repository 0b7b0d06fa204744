// A transport that serves a scenario's pages, and lists them all as the results of any search.
const SEARCH_HOST = 'html.duckduckgo.com';

const respond = (status, type, text) => ({
  status,
  headers: { 'content-type': `${type}; charset=utf-8` },
  body: Buffer.from(text),
});

const resultOf = ({ url, title }) => `<a class="result__a" href="${url}">${title}</a>`;

function articleOf({ title, text }) {
  const paragraphs = text.map((paragraph) => `<p>${paragraph}</p>`);
  return `<title>${title}</title><article>${paragraphs.join('')}</article>`;
}

export function webOf(pages = []) {
  return async ({ url }) => {
    if (url.pathname === '/robots.txt')
      return respond(200, 'text/plain', 'User-agent: *\nAllow: /');
    if (url.host === SEARCH_HOST) return respond(200, 'text/html', pages.map(resultOf).join(''));

    const page = pages.find((one) => new URL(one.url).href === url.href);
    return page
      ? respond(200, 'text/html', articleOf(page))
      : respond(404, 'text/plain', 'Not found');
  };
}
