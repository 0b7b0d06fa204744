import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCalendar } from '../../dist/src/lib/calendar.js';

test('the calendar follows a change of offset to the second', () => {
  const { iso } = createCalendar('America/New_York');
  assert.equal(iso(Date.parse('2027-03-14T06:59:59Z')), '2027-03-14T01:59:59-05:00');
  assert.equal(iso(Date.parse('2027-03-14T07:00:00Z')), '2027-03-14T03:00:00-04:00');
  assert.equal(createCalendar('Asia/Kathmandu').iso(0), '1970-01-01T05:30:00+05:30');
});
