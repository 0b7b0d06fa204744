import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { homeFor } from '../support/home.js';
import { serve } from '../support/servers.js';

const PDF = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 300 100] /Contents 4 0 R
/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj
4 0 obj << /Length 45 >> stream
BT /F 12 Tf 10 50 Td (Two tides a day.) Tj ET
endstream endobj
trailer << /Root 1 0 R >>`;

const siteOf = (t, pages) => serve(t, ({ url }) => pages[url.split('?')[0]] ?? { status: 404 });
const webOf = (site) => ({ allowHosts: [site.host], minDelayMs: 0 });

test('the pdf example reads a PDF, and says so when pdftotext is missing', async (t) => {
  const site = await siteOf(t, {
    '/a': { headers: { 'content-type': 'application/pdf' }, body: PDF },
  });
  const config = { web: webOf(site), plugins: { pdf: {} } };

  const bare = homeFor(t, config);
  bare.env.PATH = bare.folder;
  assert.match((await bare.hh('read', `${site.url}/a`)).stderr, /install poppler-utils/);

  if (spawnSync('pdftotext', ['-v']).error) return t.skip('it needs pdftotext');
  assert.equal((await homeFor(t, config).json('read', `${site.url}/a`)).text, 'Two tides a day.');
});
