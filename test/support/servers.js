// Loopback servers that stand in for a model and for the web.
import { createServer } from 'node:http';

/** Answers with what `handle` returns: `{ status, headers, body }`, or nothing to never answer. */
export async function listen(handle) {
  const requests = [];

  const server = createServer(async (incoming, response) => {
    const bytes = Buffer.concat(await incoming.toArray());
    const text = bytes.toString();
    const request = { url: incoming.url, headers: incoming.headers, text, at: performance.now() };
    request.method = incoming.method;
    request.bytes = bytes;
    if (text && !/urlencoded|multipart/.test(incoming.headers['content-type']))
      request.json = JSON.parse(text);
    requests.push(request);

    const answer = await handle(request);
    if (!answer) return;

    const { status = 200, headers, body = '' } = answer;
    const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
    response.writeHead(status, headers).end(isRaw ? body : JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  const host = `127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  const dropConnections = () => server.closeAllConnections();
  return { host, url: `http://${host}`, requests, close, dropConnections };
}

/** A server that closes with the test. */
export async function serve(t, handle) {
  const server = await listen(handle);
  t.after(server.close);
  return server;
}

/** A chat completion, in the shape that OpenRouter and OpenAI give it. */
export function completion(content, usage = {}, finish = 'stop') {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const message = { role: 'assistant', content: text, refusal: null };
  return {
    body: {
      choices: [{ index: 0, finish_reason: finish, message }],
      usage: { prompt_tokens: 100, completion_tokens: 10, ...usage },
    },
  };
}

export const promptName = (request) => request.json?.response_format?.json_schema?.name;

export const ANSWERS = {
  orient: { thought: 'I want to know how tides work.', question: 'How do tides work?' },
  query: { query: 'how tides work' },
  triage: { keep: ['1', '2'] },
  bet: { expect: 'It is all the moon', chance: 3 },
  understand: {
    found: 'The sun does a third.',
    verdict: 'partly',
    worth: 9,
    topics: ['Tides'],
    quote: 'The sun raises tides too',
    claim: 'The sun raises tides.',
    question: '',
  },
  weigh: { same: 'none', contradicts: [], answers: 'none' },
  support: { unsupported: [] },
  study: { points: [] },
  pursuit: { questions: [] },
  read_note: { found: 'It is a note.' },
  compare_note: { bears: false, how: '' },
  ponder: { thought: 'Something pulls.', settledBy: 'none', missing: 'lunar gravity gradient' },
  reconcile: { keep: 'unsure', reason: 'Both are thin.', question: 'What raises tides?' },
  note: { note: 'Two bodies pull on the sea [1] [7].' },
  journal: { entry: 'The sea has two masters. I had counted one.' },
  dream: { keep: [], dream: 'The sea, queueing.' },
  reflect: { changed: false, sentence: '' },
  'lesson-self': { isNew: false, noticed: '', change: '', theme: '' },
  'lesson-people': { isNew: false, noticed: '', change: '', theme: '' },
  reply: { reply: 'Hello yourself.', learned: '', corrected: false },
  facts: { facts: [], wrong: [] },
  portrait: { portrait: 'They like the sea.', words: [] },
  forget: { erase: [] },
  correction: { kind: 'none', note: '', replaces: 'none' },
  reach_out: { message: '', send: false },
  speak_out: { post: 'The sun raises tides too.' },
};

/** A model that gives each built-in prompt a good answer. */
export const goodModel = (request) => completion(ANSWERS[promptName(request)]);

export function html(title, paragraphs) {
  const article = paragraphs.map((text) => `<p>${text}</p>`).join('');
  const body = `<title>${title}</title><nav><a href="/">Home</a></nav><article>${article}</article>`;
  return { headers: { 'content-type': 'text/html' }, body };
}

export function rss(items) {
  const entry = ({ title, link }) =>
    `<item><title><![CDATA[${title}]]></title><link>${link}</link></item>`;
  return {
    body: `<rss><channel><title>The Almanac</title>${items.map(entry).join('')}</channel></rss>`,
  };
}

export const PROSE =
  'The sea is stretched into two bulges, one on each side of the earth, and the land turns under them.';
