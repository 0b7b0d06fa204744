import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spansIn } from '../../../dist/src/features/memory/search/dates.js';
import { createIndex } from '../../../dist/src/features/memory/search/index.js';

/** A Wednesday. */
const TODAY = '2024-03-13';
const SEARCH = { limit: 10, today: TODAY };

const on = (date, text, who) => ({ text, at: `${date}T09:00:00+08:00`, who });
const together = (...texts) => texts.map((text) => on('2020-01-01', text));
const apart = (...texts) => texts.map((text, index) => on(`${2000 + index}-01-01`, text));

function find(entries, query, search) {
  const index = createIndex();
  for (const entry of entries) index.add(entry);
  return index.search(query, { ...SEARCH, ...search }).map(({ position }) => position);
}

test('a word is found in scripts that have no spaces', () => {
  const entries = apart(
    '我用Rust写了一个解析器',
    '邻居的猫很胖',
    '駅前でラーメンを食べました',
    '친구와 학교에서 만났다',
    '집에 갔다',
    'ฉันชอบกินข้าวผัดมาก',
  );
  for (const [position, query] of ['rust', '猫', 'ﾗｰﾒﾝ', '학교는', '집', 'ข้าวผัด'].entries()) {
    assert.equal(find(entries, query)[0], position, query);
  }
});

test('a query with no usable term finds nothing', () => {
  for (const query of ['', '?!', 'what was it', 'zebra', 'constructor', 'yesterday']) {
    assert.deepEqual(find(apart('It was the tide', '…'), query), []);
    assert.deepEqual(find([], query), []);
  }
  assert.deepEqual(find(apart('tide'), 'tide', { limit: 0 }), []);
});

test('an entry can be found as soon as it is added', () => {
  const index = createIndex();

  for (const [position, entry] of apart('tide', 'moon', 'salt').entries()) {
    assert.deepEqual(index.search(entry.text, SEARCH), []);
    index.add(entry);
    assert.equal(index.search(entry.text, SEARCH)[0].position, position);
  }
});

test('a reply is found through its question, but never ranks above it', () => {
  const entries = together('Ada: When is the regatta?', 'Bo: Next week, I hope.');
  assert.deepEqual(find(entries, 'When is the regatta?', { strength: (at) => at }), [0, 1]);
  assert.deepEqual(find(entries, 'When is the regatta in January 2020?'), [0, 1]);
});

test('a neighbouring entry from hours later gets no score from a match', () => {
  const later = { text: 'Bo: Soup', at: '2020-01-01T15:00:00+08:00' };
  assert.deepEqual(find([...together('The regatta'), later], 'regatta'), [0]);
});

test('outside a conversation, an entry with no word of the query is not returned', () => {
  assert.deepEqual(find(together('The regatta', 'Soup'), 'regatta'), [0]);
});

test('a rejected entry is not returned and gives no score to its neighbours', () => {
  const entries = together('The secret regatta', 'Bo: Soup');
  assert.deepEqual(find(entries, 'regatta', { accepts: (at) => at !== 0 }), []);
  assert.deepEqual(find(entries, 'regatta', { accepts: (at) => at !== 1 }), [0]);
  assert.deepEqual(find(entries, 'January 2020', { accepts: (at) => at !== 0 }), [1]);
});

test('entries by the person named rank first, however the speaker is given', () => {
  const query = 'Where does Ada sail?';
  assert.equal(find(apart('Ada: I sail on the lake', 'Ben: Ada, I sail'), query)[0], 0);

  const entries = [on('2020-01-01', 'I sail', 'Ada King'), on('2021-01-01', 'Ada, I sail', 'Ben')];
  assert.equal(find(entries, query)[0], 0);
});

test('a date in the query favours entries from that date, and is enough by itself', () => {
  const entries = ['2023-05-07', '2024-03-12', TODAY].map((date) => on(date, 'Soup for lunch'));
  assert.equal(find(entries, 'lunch in May 2023')[0], 0);
  assert.equal(find(entries, 'lunch yesterday')[0], 1);
  assert.deepEqual(find(entries, '昨天发生了什么'), [1]);
});

test('dates are read in their usual forms', () => {
  const written = (day) => new Date(day * 86_400_000).toISOString().slice(0, 10);

  for (const [span, ...queries] of [
    ['2023-05-07 2023-05-07', '7 May, 2023', 'May 7th 2023', '2023-05-07T10:00', '2023年5月7日'],
    ['2023-05-01 2023-05-31', 'May 2023', '2023-05', '2023年五月'],
    ['2023-01-01 2023-12-31', 'in 2023', 'last year', '去年'],
    ['2024-02-01 2024-02-29', 'in February', 'last month', '上个月'],
    ['2024-03-04 2024-03-10', 'last week', 'a week ago', '上周'],
    ['2024-03-11 2024-03-11', 'two days ago', 'the day before yesterday', 'on Monday', '前天'],
    ['2024-03-08 2024-03-08', 'last Friday', '上周五', '五天前'],
    ['2024-03-10 2024-03-13', 'the past 3 days', '最近三天'],
    ['2023-12-25 2023-12-25', '去年12月25日'],
  ]) {
    for (const query of queries) {
      assert.equal(spansIn(query, TODAY)[0]?.map(written).join(' '), span, query);
    }
  }
  assert.deepEqual(spansIn('It may march on for 2000 miles', TODAY), []);
});

test('ties go to the stronger entry, then to the later one, and strength affects only ties', () => {
  const strength = (position) => (position === 0 ? 1 : 0);

  for (const entries of [apart('tide', 'tide', 'tide'), together('tide', 'tide', 'tide')]) {
    assert.deepEqual(find(entries, 'tide'), [2, 1, 0]);
    assert.deepEqual(find(entries, 'tide', { strength, limit: 2 }), [0, 2]);
  }
  assert.deepEqual(find(apart('tide', 'spring tide'), 'spring tide', { strength }), [1, 0]);
});

test('strength is computed only for entries near the limit', () => {
  const asked = [];
  const entries = apart('spring tide', ...Array(300).fill('tide'));

  find(entries, 'spring tide', { limit: 1, strength: (position) => asked.push(position) });
  assert.deepEqual(asked, [0]);
});

test('a whole conversation as the query finds its one distinctive subject', () => {
  const chatter = 'Nice weather today, good to hear from you. ';
  const entries = [...apart('Ada repairs a theremin'), ...Array(50).fill(on(TODAY, chatter))];
  assert.equal(find(entries, `${chatter.repeat(400)} Who repairs my theremin?`)[0], 0);
});

/** Words that no entry has, which make a cue long. */
const RAMBLE = `${Array.from({ length: 60 }, (_, number) => 100 + number).join(' ')}. `;

test('small talk in a long cue does not outweigh its subject', () => {
  for (const [smallTalk, subject, cue] of [
    ['Honestly tired, maybe', 'The cello', 'Honestly I am tired, maybe of the cello'],
    ['其实，应该可以', '钢琴', '其实，应该可以，钢琴'],
    ['我也不想再去了', '游泳', '我也不想再去了，游泳'],
  ]) {
    assert.equal(find(apart(subject, smallTalk), RAMBLE + cue)[0], 0, cue);
    assert.equal(find(apart(subject, smallTalk), cue)[0], 1, cue);
  }
});

test('the question in a long cue counts for more than the rest', () => {
  assert.equal(
    find(apart('cello', 'kettle'), `${RAMBLE}Where is my cello? The kettle broke.`)[0],
    0,
  );
  assert.equal(find(apart('钢琴', '水壶'), `${RAMBLE}水壶坏了。钢琴在哪？`)[0], 0);
});

test('in a long cue, a rare word outweighs two commoner ones', () => {
  const entries = apart('cello', ...Array(5).fill('bus rain'), ...Array(34).fill('soup'));
  assert.equal(find(entries, `${RAMBLE}bus rain cello`)[0], 0);
  assert.notEqual(find(entries, 'bus rain cello')[0], 0);
});

test('scattered words of a long cue do not add up across neighbours', () => {
  const entries = [
    on('2019-01-01', 'cello rosin bow'),
    ...together('bus', 'rain', 'soup', 'kettle', 'sofa'),
  ];
  assert.equal(find(entries, `${RAMBLE}bus rain soup kettle sofa cello rosin bow`)[0], 0);
});
