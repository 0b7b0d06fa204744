import assert from 'node:assert';
import { test } from 'node:test';
import { life } from './life.mjs';
test('it hums', async () => assert.match((await (await life()).acts.get('hum').run()).story, /Hummed/));
