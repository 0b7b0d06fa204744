// Tells a recording's format, and how long it can be. The sender's word is trusted for neither.
import { asNonNegative } from '../lib/validate.ts';
import type { Recording } from './types.ts';

export interface AudioFormat {
  /** Servers check the file's name, and some refuse ".oga" or ".opus". */
  extension: string;
  type: string;
  /** How the file begins, read as Latin-1. */
  start: RegExp;
  /** The words by which a type or a file name claims this format. */
  claim: RegExp;
  /** At the lowest bit rate in ordinary use. The default is `MIN_BYTES_PER_SECOND`. */
  minBytesPerSecond?: number;
}

/** 6 kbit/s, the lowest rate of Opus. */
const MIN_BYTES_PER_SECOND = 750;

const FORMATS: readonly AudioFormat[] = [
  { extension: 'ogg', type: 'audio/ogg', start: /^OggS/, claim: /ogg|oga|opus/ },
  {
    extension: 'wav',
    type: 'audio/wav',
    start: /^RIFF.{4}WAVE/s,
    claim: /wav/,
    minBytesPerSecond: 8000,
  },
  { extension: 'flac', type: 'audio/flac', start: /^fLaC/, claim: /flac/, minBytesPerSecond: 4000 },
  {
    extension: 'mp3',
    type: 'audio/mpeg',
    start: /^(?:ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
    claim: /mp3|mpeg|mpga/,
  },
  { extension: 'm4a', type: 'audio/mp4', start: /^.{4}ftyp/s, claim: /m4a|mp4/ },
  { extension: 'webm', type: 'audio/webm', start: /^.E\xdf\xa3/s, claim: /webm/ },
];

/** The bytes of an Ogg page before its table of segments. The last of them is the table's length. */
const OGG_HEADER_BYTES = 27;
const OGG_SERIAL_OFFSET = 14;
/** An Ogg packet goes on after a segment of this size. */
const FULL_SEGMENT = 255;
/** "OpusHead" and "OpusTags". */
const OPUS_HEADER_PACKETS = 2;
/** The length of a frame, for each configuration that an Opus packet can name (RFC 6716, 3.1). */
const OPUS_FRAME_MS = [
  ...[10, 20, 40, 60, 10, 20, 40, 60, 10, 20, 40, 60, 10, 20, 10, 20],
  ...[2.5, 5, 10, 20, 2.5, 5, 10, 20, 2.5, 5, 10, 20, 2.5, 5, 10, 20],
];

const bufferOf = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export function formatOf({ bytes, type = '', name = '' }: Recording): AudioFormat | undefined {
  const first = bufferOf(bytes).toString('latin1', 0, 12);
  const claimed = `${type} ${/\.\w+$/.exec(name) ?? ''}`.toLowerCase();
  return (
    FORMATS.find(({ start }) => start.test(first)) ??
    FORMATS.find(({ claim }) => claim.test(claimed))
  );
}

/** Where each packet begins. Undefined unless the file is one whole Ogg stream. */
function oggPacketStarts(file: Buffer): number[] | undefined {
  const starts: number[] = [];
  let isInPacket = false;
  let at = 0;

  while (at + OGG_HEADER_BYTES <= file.length) {
    const isSameStream =
      file.readUInt32LE(at + OGG_SERIAL_OFFSET) === file.readUInt32LE(OGG_SERIAL_OFFSET);
    if (file.toString('latin1', at, at + 4) !== 'OggS' || !isSameStream) return undefined;

    const table = at + OGG_HEADER_BYTES;
    at = table + file.readUInt8(table - 1);

    for (const size of file.subarray(table, at)) {
      if (!isInPacket) starts.push(at);
      isInPacket = size === FULL_SEGMENT;
      at += size;
    }
  }
  return at === file.length ? starts : undefined;
}

/** Adds up the packets, which are what a server decodes. The time stamps in the file could be false. */
function opusSeconds(file: Buffer): number | undefined {
  const starts = oggPacketStarts(file) ?? [];
  const [head] = starts;
  if (!head || file.toString('latin1', head, head + 8) !== 'OpusHead') return undefined;

  let ms = 0;
  for (const start of starts.slice(OPUS_HEADER_PACKETS)) {
    const toc = file[start] ?? 0;
    const count = file[start + 1] ?? 0;
    const frames = [1, 2, 2][toc & 0b11] ?? count & 0b111111;
    ms += frames * (OPUS_FRAME_MS[toc >> 3] ?? 0);
  }
  return ms / 1000;
}

/** Exact for Ogg Opus, the format of voice messages. For the others, a claim can only raise it. */
export function longestSeconds({ bytes, seconds }: Recording, format: AudioFormat): number {
  const bySize = bytes.length / (format.minBytesPerSecond ?? MIN_BYTES_PER_SECOND);
  return Math.ceil(opusSeconds(bufferOf(bytes)) ?? Math.max(bySize, asNonNegative(seconds) ?? 0));
}
