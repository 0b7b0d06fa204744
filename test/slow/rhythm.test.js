import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { hoursBetween, hoursOf } from '../../dist/src/lib/calendar.js';
import { mean } from '../../dist/src/lib/math.js';
import { HOUR } from '../../dist/src/lib/units.js';
import { homeFor, ROOT } from '../support/home.js';

const deviation = (values) =>
  Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);
const timeOf = ({ at }) => Date.parse(at);
const ofKind = (story, kind) => story.filter((line) => line.kind === kind);

// Each period includes a change of daylight saving time.
const LIVES = [
  ['wren', 'Europe/London', '2027-03-01'],
  ['xiaoman', 'America/New_York', '2027-10-10'],
  ['achen', 'America/New_York', '2027-02-20'],
];

for (const [name, zone, start] of LIVES) {
  test(`${name} keeps human hours and pace for 60 days in ${zone}`, async (t) => {
    const home = homeFor(t, { disable: [] }, { HH_PERSONA: name, TZ: zone });
    await home.hh('dry', '--days', '60', '--seed', name, '--start', start);
    const { rhythm } = JSON.parse(
      readFileSync(join(ROOT, 'examples/personas', name, 'persona.json')),
    );
    const story = home.log('story', 'state-dry');
    const [wakes, sleeps] = [ofKind(story, 'wake'), ofKind(story, 'sleep')];

    assert.equal(new Set(story.map(({ at }) => at.slice(19))).size, 2, 'the offset changes');
    assert.deepEqual([wakes.length, sleeps.length, ofKind(story, 'orient').length], [60, 60, 60]);
    assert.equal(new Set(wakes.map(({ at }) => at.slice(0, 10))).size, 60);

    const nights = wakes
      .slice(1)
      .map((wake, index) => (timeOf(wake) - timeOf(sleeps[index])) / HOUR);
    assert.ok(
      Math.abs(mean(nights) - hoursBetween(hoursOf(rhythm.sleep), hoursOf(rhythm.wake))) < 0.5,
    );

    const bedtimes = sleeps.map(({ at }) =>
      hoursBetween(hoursOf(rhythm.wake), hoursOf(at.slice(11, 16))),
    );
    assert.ok(
      deviation(bedtimes) > 0.2 && deviation(bedtimes) < 1.2,
      `bedtime varies by ${deviation(bedtimes)} h`,
    );

    const steps = home.log('trace', 'state-dry').filter(({ event }) => event === 'act');
    assert.ok(steps.length / 60 >= 30 && steps.length / 60 <= 40);

    const gaps = steps
      .slice(1)
      .flatMap((step, index) => (step.act === 'orient' ? [] : timeOf(step) - timeOf(steps[index])));
    assert.ok(deviation(gaps) > mean(gaps));
  });
}
