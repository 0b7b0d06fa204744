// Stands between `hh` and a real server, changes nothing, and keeps what each side sent.
import { listen } from '../support/servers.js';

/** These describe one connection, so they are not passed on. */
const HOP_HEADERS = /^(?:host|connection|keep-alive|content-length|(?:content|transfer)-encoding)$/;
const MAX_SHOWN_CHARS = 600;

const endToEnd = (headers) => Object.fromEntries(headers.filter(([key]) => !HOP_HEADERS.test(key)));

/** Resolves to a server whose `calls` are the model calls that it has passed on. */
export async function relayTo(server) {
  const calls = [];

  const relay = await listen(async ({ url, headers, text, json }) => {
    const response = await fetch(server.url + url, {
      method: text ? 'POST' : 'GET',
      headers: endToEnd(Object.entries(headers)),
      body: text || undefined,
    }).catch((error) => new Response(`The relay got no answer: ${error.cause}`, { status: 502 }));

    const answer = {
      status: response.status,
      headers: endToEnd([...response.headers]),
      body: await response.text(),
    };
    if (json?.messages) calls.push({ url, request: json, ...answer });
    return answer;
  });
  return { ...relay, calls };
}

/** The token counts in a reply of either protocol. */
export function tokensOf({ body }) {
  const { usage, prompt_eval_count, eval_count } = JSON.parse(body);
  return {
    input: usage?.prompt_tokens ?? prompt_eval_count,
    output: usage?.completion_tokens ?? eval_count,
  };
}

/** A call in two lines, for the report of a failure. */
export function describeCall({ url, request, status, body }) {
  const { messages, response_format, format, ...settings } = request;
  const sizes = messages.map(({ role, content }) => `${role} ${JSON.stringify(content).length}`);
  const sent = `${url} ${JSON.stringify(settings)}, characters: ${sizes.join(', ')}`;
  return `> ${sent}\n< ${status} ${body.slice(0, MAX_SHOWN_CHARS)}`;
}
