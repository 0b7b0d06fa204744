import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allIntentions } from '../../dist/src/features/intentions/queries.js';
import { DATA } from '../../dist/src/simulation/data/index.js';
import { appFor, simulation } from '../support/app.js';
import { homeFor } from '../support/home.js';

/** The simulation starts on a Monday, at 08:00. */
const TIMES = [
  ...['03-02T09:00', '03-02T06:30', '03-02T12:00', '03-08T10:00', '03-05T17:00'],
  ...['03-01T21:00 daily', '03-02T07:15 weekdays', '03-07T18:00 weekly', '03-03T20:00 weekly'],
];

const scheduleOf = ({ when, repeat }) => `${when.slice(5, 16)} ${repeat?.period ?? ''}`.trim();

/** Returns a function that says one thing to a new agent, and resolves to its latest intention. */
async function agentIn(t, language) {
  const options = { simulation: simulation(), persona: { language } };
  const { ctx } = await appFor(t, { disable: [] }, options);

  return async (text) => {
    ctx.conversation.hear({ from: 'owner', text });
    await ctx.acts.get('reply').run();
    return allIntentions(ctx.store).at(-1);
  };
}

for (const [language, { requests, everyday }] of Object.entries(DATA)) {
  test(`the simulated model sets, moves and drops a reminder at each time, in ${language}`, async (t) => {
    const tell = await agentIn(t, language);
    const [task] = requests.chores;

    for (const [index, { words }] of everyday.times.entries()) {
      const ask = requests.reminders[index % requests.reminders.length];
      const made = await tell(ask(task, words));
      assert.deepEqual([made.about, scheduleOf(made)], [task, TIMES[index]]);
      assert.equal((await tell(requests.drop(task))).status, 'dropped');
    }

    const made = await tell(requests.reminders[0](task, requests.delays[0]));
    const moved = await tell(requests.move(task, everyday.times[0].words));
    assert.deepEqual([made, moved].map(scheduleOf), ['03-01T08:20', TIMES[0]]);
    assert.equal(moved.id, made.id);
  });

  test(`the simulated model records links, look-ups and dated events, in ${language}`, async (t) => {
    const tell = await agentIn(t, language);

    for (const [index, paste] of requests.links.entries()) {
      const url = `https://fieldnotes.example/${index}/page`;
      assert.equal((await tell(paste(url))).url, url);
    }
    for (const [index, ask] of requests.lookUps.entries()) {
      const { kind, about } = await tell(ask(requests.unanswerable[index]));
      assert.deepEqual([kind, about], ['look_up', requests.unanswerable[index]]);
    }
    for (const event of everyday.happenings.filter(({ mention }) => mention.includes('{day}'))) {
      const made = await tell(event.mention.replace('{day}', everyday.days[0].words));
      assert.deepEqual(
        [made.kind, made.about, scheduleOf(made)],
        ['ask_after', event.about, '03-02T18:00'],
      );
    }
  });

  test(`small talk starts no intention, in ${language}`, async (t) => {
    const tell = await agentIn(t, language);
    const { openings, answers } = DATA[language].owner;
    const outcomes = everyday.happenings.flatMap((one) => one.outcomes.map(([answer]) => answer));

    for (const text of [...openings, ...answers, ...outcomes, ...requests.acknowledgements]) {
      assert.equal(await tell(text), undefined, text);
    }
  });
}

test('the first simulated day has an intention, which the summary counts', async (t) => {
  const home = homeFor(t, { disable: [] });
  const dry = (...flags) => home.exec('dry', '--seed', 'a', '--start', '2027-03-09', ...flags);

  const { made, kept, dropped, open } = JSON.parse((await dry('--json')).stdout).intentions;
  const row = `intentions +${made} made: ${kept} kept, ${dropped} dropped, ${open} open`;

  assert.ok(made > 0 && made === kept + dropped + open);
  assert.match((await dry()).stdout, new RegExp(`of them unprompted\\n${row}\\n`));
});
