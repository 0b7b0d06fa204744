// A stand-in for Anthropic's Messages API, on a loopback port. It is also a proxy that refuses
// everything, so a program that is given it as its proxy can reach no other host.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';

export const USAGE = {
  input_tokens: 5,
  cache_read_input_tokens: 900,
  cache_creation_input_tokens: 95,
  output_tokens: 40,
};

/** The events of a message with one block: `text`, or else a call of the first tool with `input`. */
function eventsOf({ model, tools }, { text, input, stop }, id) {
  const isText = text !== undefined;
  const block = isText
    ? { type: 'text', text: '' }
    : { type: 'tool_use', id: `toolu_${id}`, name: tools[0].name, input: {} };
  const json = typeof input === 'string' ? input : JSON.stringify(input);
  const delta = isText
    ? { type: 'text_delta', text }
    : { type: 'input_json_delta', partial_json: json };
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [] };
  const ending = { stop_reason: stop ?? (isText ? 'end_turn' : 'tool_use') };

  return [
    { type: 'message_start', message: { ...message, usage: { ...USAGE, output_tokens: 1 } } },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: ending, usage: { output_tokens: USAGE.output_tokens } },
    { type: 'message_stop' },
  ];
}

/** Set `api.answer` to a function from a request's body to `{text}`, `{input}` or `{status, error}`. */
export async function startAnthropic() {
  const api = { requests: [], strays: [], answer: () => ({ text: 'OK' }) };

  const server = createServer(async (request, response) => {
    const sent = await readText(request);
    if (!/^\/v1\/messages(\?|$)/.test(request.url)) {
      api.strays.push(`${request.method} ${request.url}`);
      return response.writeHead(404).end();
    }

    const body = JSON.parse(sent);
    api.requests.push({ headers: request.headers, body });

    const { status, headers, error, ...answer } = api.answer(body);
    if (status) {
      response.writeHead(status, { 'content-type': 'application/json', ...headers });
      return response.end(JSON.stringify({ type: 'error', error }));
    }

    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of eventsOf(body, answer, api.requests.length)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });

  server.on('connect', (request, socket) => {
    api.strays.push(`CONNECT ${request.url}`);
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(api, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
