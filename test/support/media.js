// A picture and recordings for tests. The recordings have the right framing, and no sound.

/** A PNG of one pixel. */
export const PICTURE_BASE64 =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
export const PICTURE = { type: 'image/png', bytes: Buffer.from(PICTURE_BASE64, 'base64') };

function oggPage(packets) {
  const header = Buffer.alloc(27);
  header.write('OggS');
  header[26] = packets.length;
  return Buffer.concat([header, Buffer.from(packets.map(({ length }) => length)), ...packets]);
}

/** A page for each second, with 50 packets of 20 ms. Its time stamps all say 0. */
export function oggOpus(seconds) {
  const headers = ['OpusHead', 'OpusTags'].map((name) => oggPage([Buffer.from(name)]));
  const second = oggPage(Array(50).fill(Buffer.from([0xf8, 0xff, 0xfe])));
  return Buffer.concat([...headers, ...Array(seconds).fill(second)]);
}
