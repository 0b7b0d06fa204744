import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  isListed,
  isLocal,
  isPublicAddress,
  normaliseUrl,
  siteOf,
} from '../../dist/src/lib/address.js';

test('only public addresses count as public, in any notation', () => {
  const privateV4 =
    '127.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.1.1 169.254.169.254 100.64.0.1 198.18.0.1 224.0.0.1';
  const privateV6 =
    '::1 :: fe80::1 fd00::1 ::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::7f00:1 2002:7f00:1:: ff02::1';

  for (const address of `${privateV4} ${privateV6} nonsense`.split(' ')) {
    assert.ok(!isPublicAddress(address), address);
  }
  for (const address of ['8.8.8.8', '172.32.0.1', '2606:4700::1', '64:ff9b::808:808']) {
    assert.ok(isPublicAddress(address), address);
  }
});

test('addresses are compared by site, page, list and locality', () => {
  assert.equal(siteOf('https://a.blog.example.co.uk/x'), 'example.co.uk');
  assert.equal(
    normaliseUrl('http://www.example.org/a/?utm_source=x&b=1#top'),
    normaliseUrl('https://example.org/a?b=1'),
  );
  assert.ok(isListed(new URL('https://sub.example.org./'), ['Example.org']));
  assert.ok(!isListed(new URL('https://badexample.org/'), ['example.org']));
  assert.ok(!isListed(new URL('http://localhost:81/'), ['localhost:80']));
  assert.ok(
    isLocal(new URL('http://localhost:1234')) && !isLocal(new URL('https://api.example.org')),
  );
});
