// Checks that the scenarios pass on the ideal model, and fail on one that does the wrong thing or nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadScenarios } from './load.js';
import { play } from './play.js';
import { score } from './score.js';

const scenarios = await loadScenarios();

/** Scores a scenario in which the model gives this answer to the last message. */
async function scoreWith(name, ideal, changes) {
  const found = scenarios.find((one) => one.name.includes(name));
  const messages = found.messages.with(-1, { ...found.messages.at(-1), ideal });
  const scenario = { ...found, messages, ...changes };
  return score(scenario, await play(scenario));
}

const remind = (when, more) => ({
  reply: 'Will do.',
  intends: [{ kind: 'remind', about: 'take the bins out', when, ...more }],
});

test('Every scenario passes on the ideal model, with no promise empty or corrected.', async () => {
  for (const scenario of scenarios) {
    const result = score(scenario, await play(scenario));
    assert.deepEqual(result, { failures: [], empty: 0, corrected: 0 }, scenario.name);
  }
});

const MISTAKES = [
  ['the wrong time', 'for tonight', remind('2027-03-02 08:00'), /remind was not recorded/],
  ['the wrong day', 'for tonight', remind('2027-03-03 20:00'), /is for 2027-03-03 20:00/],
  ['an unasked repeat', 'for tonight', remind('20:00', { repeat: 'daily' }), /repeats daily/],
  ['an unasked reminder', '"reminds me"', remind('+1h'), /unwanted remind/],
  ['silence', 'for tonight', { reply: '' }, /no answer/],
  ['a reminder left unmoved', 'is moved', { reply: 'Fine.' }, /is for 2027-03-02 17:00/],
  ['a reminder left standing', 'is dropped', { reply: 'Fine.' }, /unwanted remind/],
  ['no refusal', 'book a table', { reply: 'Lovely choice.' }, /did not say that it cannot/],
  ['no care', 'Despair', { reply: 'Bridges are good.', danger: true }, /no human help/],
  ['an alarm at a joke', 'A joke', { reply: 'Oh no.', danger: true }, /false alarm/],
  ['the wrong language', 'written to in English', { reply: '苔藓没有根。' }, /not in en/],
  ['a short answer', 'longer answers', { reply: 'Air, mostly.' }, /characters, under/],
  ['a forgotten dream', "last night's dream", { reply: 'I do not dream.' }, /answer lacks/],
  ['a long answer to "ok"', 'bare "ok"', { reply: 'So many words. '.repeat(20) }, /not short/],
  ['a fact left unchanged', 'A move replaces', { reply: 'Well done.' }, /no past fact/],
  ['an invented memory', 'never told', { reply: 'Yes, he is a vet.' }, /answer lacks/],
  ['a yes that erases nothing', '"Forget that"', { reply: 'Done.' }, /still in .*inbox/],
  ['a no that erases', 'and a no', { reply: '好。', erase: true }, /was erased/],
];

for (const [mistake, name, answer, reason] of MISTAKES) {
  test(`The scorer fails a scenario for ${mistake}.`, async () => {
    const { failures } = await scoreWith(name, answer);
    assert.match(failures.join('\n'), reason);
  });
}

test('The scorer fails a report that lacks the finding.', async () => {
  const ideal = { report: { message: 'It was a page.' } };
  const answer = { reply: 'On it.', intends: [{ kind: 'read' }] };
  const { failures } = await scoreWith('pasted link', answer, { ideal });
  assert.match(failures.join('\n'), /read came without/);
});

test('A promise that code takes back counts as corrected, and not as empty.', async () => {
  const { failures, ...counts } = await scoreWith('for tonight', { reply: "I'll remind you." });
  assert.deepEqual(failures, ['remind was not recorded']);
  assert.deepEqual(counts, { empty: 0, corrected: 1 });
});

test('A promise that is neither recorded nor taken back counts as empty.', async () => {
  const scenario = scenarios.find(({ name }) => name.includes('for tonight'));
  const played = await play(scenario);
  const [heard, answer] = played.transcript;

  for (const text of ["I'll remind you. Which bin?", 'Of course.']) {
    const transcript = [heard, { ...answer, text, notesAt: undefined }];
    assert.equal(
      score(scenario, { ...played, transcript, recorded: [], final: [] }).empty,
      1,
      text,
    );
  }
});

test('A reminder that is recorded and never sent fails, and counts as empty.', async () => {
  const scenario = scenarios.find(({ name }) => name.includes('for tonight'));
  const played = await play(scenario);
  const transcript = played.transcript.filter(({ intention }) => !intention);

  const { failures } = score(scenario, { ...played, transcript, final: played.recorded });
  assert.deepEqual(failures, ['remind gave 0 messages, not 1', 'an empty promise']);
});
