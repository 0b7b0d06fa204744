// Intentions that were recorded while the clock was ahead.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afterClockBack } from '../../../dist/src/features/intentions/clock-back.js';
import { createCalendar } from '../../../dist/src/lib/calendar.js';
import { isTime } from '../../../dist/src/lib/shape.js';

test('a repeat that starts on 29 February still starts on a real day once the clock is back', () => {
  const now = Date.parse('2027-03-01T12:00:00Z');
  const jumpedTo = Date.parse('2028-02-20T12:00:00Z');
  const time = { ...createCalendar('UTC'), now: () => now };

  for (const [period, nextDate] of [
    ['monthly', '2027-03-29'],
    ['yearly', '2028-02-29'],
  ]) {
    const intention = {
      at: time.iso(jumpedTo),
      status: 'open',
      when: '2028-02-29T09:00:00+00:00',
      repeat: { period, first: '2028-02-29T09:00' },
    };
    const { repeat, when } = afterClockBack(time, intention, { jumpedTo, by: jumpedTo - now });

    assert.ok(isTime(repeat.first), `${repeat.first} is no time`);
    assert.equal(when.slice(0, 16), `${nextDate}T09:00`);
  }
});
