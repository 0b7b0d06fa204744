// A loopback WebSocket server, with as much of RFC 6455 as a stand-in needs: short text frames, and closing.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';

const HANDSHAKE_SUFFIX = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
const [TEXT, CLOSE] = [1, 8];

const twoBytes = (number) => [number >> 8, number & 255];

function encode(opcode, payload) {
  const length = payload.length < 126 ? [payload.length] : [126, ...twoBytes(payload.length)];
  return Buffer.concat([Buffer.from([128 | opcode, ...length]), payload]);
}

/** The first frame in `bytes`, once all of it is there. A client masks every frame. */
function decode(bytes) {
  if (bytes.length < 6) return undefined;

  const isLong = (bytes[1] & 127) === 126;
  const start = isLong ? 8 : 6;
  const end = start + (isLong ? bytes.readUInt16BE(2) : bytes[1] & 127);
  if (bytes.length < end) return undefined;

  const payload = bytes.subarray(start, end).map((byte, at) => byte ^ bytes[start - 4 + (at % 4)]);
  return { opcode: bytes[0] & 15, payload, rest: bytes.subarray(end) };
}

/** `accept(peer)` gets `{ url, send, close, drop }`, and returns `{ onText, onClose }`. */
export async function serveWebSocket(t, accept) {
  const sockets = new Set();

  const server = createServer().on('upgrade', ({ url, headers }, socket) => {
    const key = headers['sec-websocket-key'] + HANDSHAKE_SUFFIX;
    sockets.add(socket.on('error', () => {}));
    socket.write(
      'HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n' +
        `Sec-WebSocket-Accept: ${createHash('sha1').update(key).digest('base64')}\r\n\r\n`,
    );

    const send = (text) => socket.writable && socket.write(encode(TEXT, Buffer.from(text)));
    const close = (code) =>
      socket.writable && socket.end(encode(CLOSE, Buffer.from(twoBytes(code))));
    const { onText, onClose } = accept({ url, send, close, drop: () => socket.destroy() });
    let waiting = Buffer.alloc(0);

    socket.on('data', (chunk) => {
      waiting = Buffer.concat([waiting, chunk]);
      for (let frame = decode(waiting); frame && socket.writable; frame = decode(waiting)) {
        waiting = frame.rest;
        if (frame.opcode === TEXT) onText(frame.payload.toString());
        if (frame.opcode !== CLOSE) continue;

        const code = frame.payload.length > 0 ? frame.payload.readUInt16BE() : 1000;
        onClose(code);
        close(code);
      }
    });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  t.after(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return `ws://127.0.0.1:${server.address().port}`;
}
