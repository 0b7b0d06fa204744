// A reader that turns PDF files into text, with `pdftotext` from Poppler.
//
//   { "plugins": { "pdf": {} } }
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Context } from 'human-harness';

const MAX_PAGES = 60;
const LIMITS = { timeout: 30_000, maxBuffer: 5_000_000 };
const NOT_INSTALLED_MESSAGE =
  'reading a PDF needs pdftotext: install poppler-utils (with Homebrew, poppler)';

export const name = 'pdf';
export const inject = ['time', 'health', 'world'];

export function apply(ctx: Context) {
  async function convert(bytes: Uint8Array): Promise<string> {
    // The child gets no credentials, no shell and an empty folder.
    const cwd = await mkdtemp(join(tmpdir(), 'hh-pdf-'));
    const options = { ...LIMITS, cwd, env: { PATH: process.env.PATH }, signal: ctx.time.stopping };

    try {
      const running = promisify(execFile)(
        'pdftotext',
        ['-enc', 'UTF-8', '-l', `${MAX_PAGES}`, '-', '-'],
        options,
      );
      running.child.stdin?.on('error', () => {}).end(bytes);
      return (await running).stdout;
    } catch (error) {
      if ((error as { code?: unknown }).code !== 'ENOENT') {
        throw new Error('pdftotext could not read it');
      }

      ctx.health.report(name, NOT_INSTALLED_MESSAGE);
      throw new Error(NOT_INSTALLED_MESSAGE);
    } finally {
      await rm(cwd, { recursive: true, force: true });
    }
  }

  ctx.world.readers.define({
    name,
    accepts: ({ contentType, url }) =>
      /^application\/pdf/i.test(contentType) ||
      (/\.pdf$/i.test(new URL(url).pathname) && !/^text\//i.test(contentType)),

    async read({ bytes }) {
      const paragraphs = (await convert(bytes)).split(/\n\s*\n|\f/);
      ctx.health.clear(name);
      return {
        text: paragraphs
          .map((lines) => lines.replace(/\s+/g, ' ').trim())
          .filter(Boolean)
          .join('\n\n'),
      };
    },
  });
}
