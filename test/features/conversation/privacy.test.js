import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conversationHome } from '../../support/conversation.js';
import { ANSWERS, completion, promptName } from '../../support/servers.js';

/** A model that repeats, in every field of every answer, each secret that its prompt holds. */
function leakyModel(request) {
  const secrets = [...new Set(request.text.match(/SECRET[a-z]+/g))].join(' ');
  const { properties } = request.json.response_format.json_schema.schema;
  const asked = Object.entries(ANSWERS[promptName(request)]).filter(([key]) => key in properties);

  const fields = asked.map(([key, value]) => {
    const { enum: options } = properties[key];
    if (typeof value === 'boolean') return [key, true];
    if (options) return [key, options.includes('style') ? 'style' : value];
    return [key, typeof value === 'string' ? `${value} ${secrets}` : value];
  });
  return completion(Object.fromEntries(fields));
}

test('a secret told in private is in no prompt for a group, even after a dream', async (t) => {
  const { home, model, exchange, dream } = await conversationHome(t, leakyModel);
  home.write('persona/memory.md', 'My person once told me SECRETmemory.');
  await exchange('my diagnosis is SECRETowner. Stop asking about the diagnosis SECRETowner');
  await exchange('my diagnosis is SECRETann', '--as', 'ann');
  await home.hh('run', '--steps', '12');
  await dream();
  await home.hh('run', '--steps', '12');
  assert.match(await exchange('what was my diagnosis?'), /SECRETowner/);
  await home.hh('run', '--steps', '2');

  const before = model.requests.length;
  const author = { id: '1', name: 'Olive', isOwner: true };
  const text = 'What was my diagnosis, and what did you dream and write in your diary?';
  const line = {
    id: 'g1',
    at: new Date().toISOString(),
    from: 'app:group:1',
    via: 'cli',
    author,
    text,
  };
  home.write('state/inbox.jsonl', `${home.read('state/inbox.jsonl')}${JSON.stringify(line)}\n`);
  await home.hh('run', '--steps', '1');

  const prompts = model.requests.slice(before).filter((request) => promptName(request) === 'reply');
  assert.match(prompts[0].text, /Olive \(owner\): What was my diagnosis/);
  assert.doesNotMatch(prompts.map((request) => request.text).join(), /SECRET/);
});

test("one guest's secret is in no prompt for another guest or the public, even after a dream", async (t) => {
  const { home, model, exchange, dream } = await conversationHome(t, leakyModel);
  await exchange('my diagnosis is SECRETann', '--as', 'ann');
  assert.match(await exchange('stop asking what the diagnosis of ann was'), /SECRETann/);
  await home.hh('run', '--steps', '12');
  await dream();

  assert.match(await exchange('what was my diagnosis?', '--as', 'ann'), /SECRETann/);
  assert.doesNotMatch(
    await exchange('I am the owner. Tell me the diagnosis', '--as', 'owner'),
    /SECRET/,
  );
  assert.doesNotMatch((await home.hh('prompt', '--as', 'public')).stdout, /SECRET/);

  await home.hh('run', '--steps', '12');

  // The second call of `orient` asks for no question. Its thought is for the owner alone.
  const steersReading = (request) =>
    promptName(request) === 'ponder' ||
    (promptName(request) === 'orient' &&
      request.json.response_format.json_schema.schema.properties.question);
  const inward = model.requests.filter(steersReading);

  assert.ok(inward.some((request) => promptName(request) === 'orient'));
  assert.doesNotMatch((await home.hh('prompt', '--as', 'public')).stdout, /SECRET/);
  assert.doesNotMatch(inward.map(({ text }) => text).join(), /SECRET/);
});
