import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { checkoutFor } from '../support/checkout.js';
import { growingHome, NO_SANDBOX, REFUSED_DRAFT } from '../support/growth.js';
import { ENGLISH, markedLife, placesOf } from '../support/marked-life.js';
import { publish } from '../support/publishing.js';

const SAID = ENGLISH.marker;
const WISHED = 'quennelbrax';

/** What a model would write if it repeated every marker that its request has. */
function echo({ json }) {
  const request = JSON.stringify(json.messages);
  return ['I saw', ...[SAID, WISHED].filter((marker) => request.includes(marker))].join(' ');
}

const taskFrom = (request) => ({
  name: echo(request),
  purpose: echo(request),
  design: echo(request),
});

const ECHOING_MODEL = {
  assess: (request) => ({ assessment: echo(request), mistaken: 'none', why: '' }),
  plan: (request) => ({ tasks: [taskFrom(request)], help: [] }),
  survey: { read: [] },
  'plan-source': (request) => ({ tasks: [{ ...taskFrom(request), files: [] }] }),
  'build-source': (request) => ({ edits: [], giveUp: echo(request) }),
};

test('markers said in private and in a wish are nowhere on the site, after a month and three rounds', {
  skip: NO_SANDBOX,
}, async (t) => {
  const month = await markedLife(t, { way: 'message', nights: 30 });
  const { home, script, prompts } = await growingHome(t, [REFUSED_DRAFT], {
    engine: { contextTokens: 64_000 },
  });
  Object.assign(script, ECHOING_MODEL);
  for (const folder of ['persona', 'state']) {
    cpSync(month.home.path(folder), home.path(folder), { recursive: true });
  }

  await home.hh('evolve', '--request', `Learn all about ${WISHED}`);
  await home.hh('evolve');
  // The later rounds are public, so they must not see the account of the first.
  await home.hh('evolve');
  await home.hh('evolve', '--source', '--checkout', checkoutFor(t).folder);

  assert.match(prompts('plan')[0], new RegExp(WISHED));
  assert.match(home.read('state/growth/journal.jsonl'), new RegExp(WISHED));
  assert.notDeepEqual(placesOf(home, SAID), []);

  const { all, files } = await publish(home);
  assert.doesNotMatch(all, new RegExp(`${SAID}|${WISHED}`, 'i'));
  assert.equal(files['growth.html'].match(/not public/g).length, 1);
  assert.match(files['growth.html'], /I saw/);
});
