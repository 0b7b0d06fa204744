// The Matrix channel on a real Synapse, with a scripted model. The checks are the steps of one life.
import assert from 'node:assert/strict';
import { DESCRIPTION, lifeOnApp, messageIn, PICTURE, textOf } from '../support/apps/life.js';
import { until } from '../support/home.js';
import { check } from './report.js';
import { register, startSynapse } from './synapse.js';

const ALGORITHM = { algorithm: 'm.megolm.v1.aes-sha2' };
const ENCRYPTED = { type: 'm.room.encryption', state_key: '', content: ALGORITHM };
/** More than one sync holds. */
const GAP_LENGTH = 60;

/** Fills a room with events that the bot passes over. */
async function makeGap(user, room) {
  for (let count = 0; count < GAP_LENGTH; count++) await user.post(room, 'm.call.candidates', {});
}

async function lifeOn(server, cleanUps) {
  const users = {};
  for (const name of ['bot', 'owner', 'guest', 'friend'])
    users[name] = await register(server, name);
  const { bot, owner } = users;

  const env = { MATRIX_TOKEN: bot.token };
  const app = { name: 'matrix', env, options: { baseUrl: server.url }, users, groups: [] };
  const life = await lifeOnApp({ after: (undo) => cleanUps.push(undo) }, app, { listed: {} });

  /** Does something, and resolves to the bot's next message in the room, with the latest prompt. */
  async function after(room, action, reader = owner) {
    const answers = () => reader.messagesOf(room, bot);
    const count = (await answers()).length;
    await action();
    await until(async () => (await answers()).length > count);

    const request = life.model.replies().at(-1);
    const asked = request && { prompt: textOf(request), message: messageIn(request) };
    return { ...(await answers())[count], ...asked };
  }

  let daemon;
  const start = () => (daemon = life.home.daemon());

  function stop() {
    daemon.child.kill('SIGTERM');
    return daemon.ended;
  }

  const exchange = (room, text, more) => after(room, () => owner.say(room, text, more));
  const room = await owner.createRoom({ preset: 'trusted_private_chat', is_direct: true });
  return { ...life, ...users, start, stop, after, exchange, room };
}

async function pair({ home, bot, owner, room, start, after }) {
  // If it heard what came before the invitation, it would first say that this code is wrong.
  await owner.say(room, 'AAAAA-AAAAA');
  await owner.invite(room, bot);
  await owner.say(room, (await home.json('pair')).code);
  await makeGap(owner, room);

  assert.match((await after(room, start)).body, /^Paired/);
  assert.deepEqual(home.log('inbox'), []);
}

async function converse({ owner, room, model, after, exchange, everyFile }) {
  let id;
  const first = await after(
    room,
    async () => (id = await owner.say(room, 'I fly on Monday, 周一')),
  );
  assert.deepEqual([first.message, first.body], ['I fly on Monday, 周一', 'Answer 1 for you.']);

  const reply = { 'm.relates_to': { 'm.in_reply_to': { event_id: id } } };
  assert.match((await exchange(room, 'Is it?', reply)).message, /"I fly on Monday, 周一"\] Is it/);

  await after(room, async () => (id = await owner.say(room, 'My code is marjoram')));
  const edited = await exchange(room, '* My code is quincewood', {
    'm.new_content': { msgtype: 'm.text', body: 'My code is quincewood' },
    'm.relates_to': { rel_type: 'm.replace', event_id: id },
  });
  assert.equal(edited.message, '[edited] My code is quincewood');

  await owner.redact(room, id);
  await until(() => !/quincewood|marjoram/.test(everyFile()));

  const url = await owner.upload(PICTURE, 'image/png');
  const seen = await exchange(room, 'What bird?', { msgtype: 'm.image', filename: 'a.png', url });
  assert.ok(model.named('picture')[0].text.includes(PICTURE.toString('base64')));
  assert.ok(seen.message.includes(`${DESCRIPTION}] What bird?`), seen.message);
}

async function talkInGroup({ bot, owner, friend, room, after, exchange }) {
  await exchange(room, 'My secret is that I sold the kayak.');
  const group = await owner.createRoom({ name: 'Garden', invite: [friend.id] });
  await friend.join(group);
  await friend.say(group, 'The figs were ripe before you came.');
  await owner.invite(group, bot);
  await exchange(group, '/join');

  const root = await friend.say(group, 'The plums are ripe.');
  const thread = { rel_type: 'm.thread', event_id: root };
  const asking = { 'm.mentions': { user_ids: [bot.id] }, 'm.relates_to': thread };
  const asked = await after(group, () => owner.say(group, 'bot: And the kayak?', asking));

  assert.match(asked.prompt, /friend: The plums are ripe/);
  assert.doesNotMatch(asked.prompt, /sold|figs/);
  assert.deepEqual(asked['m.relates_to'], thread);
}

async function restart({ home, owner, room, start, stop, after, exchange }) {
  await stop();
  const before = home.log('inbox').length;
  await owner.say(room, 'Still up?');
  await makeGap(owner, room);

  assert.equal((await after(room, start)).message, 'Still up?');
  await exchange(room, 'Good');
  assert.deepEqual(
    home
      .log('inbox')
      .slice(before)
      .map(({ text }) => text),
    ['Still up?', 'Good'],
  );
}

/** No server can read a ciphertext, so a made-up one serves. */
async function leaveEncryption({ home, bot, guest, after }) {
  const { code } = await home.json('pair', '--guest');
  const room = await guest.createRoom({ invite: [bot.id], initial_state: [ENCRYPTED] });
  const write = () => guest.post(room, 'm.room.encrypted', { ...ALGORITHM, ciphertext: 'AwgA' });

  assert.match((await after(room, write, guest)).body, /can't read encrypted/);
  await after(room, write, guest);
  const [plain, ...others] = await guest.invitations();
  assert.deepEqual(others, []);

  await guest.join(plain);
  assert.match((await after(plain, () => guest.say(plain, code), guest)).body, /my guest/);
}

async function gainPerson({ home, bot, owner, friend, room, start, stop, exchange }) {
  await exchange(room, 'Just us?');
  await owner.invite(room, friend);
  const count = (await owner.messagesOf(room, bot)).length;

  await stop();
  const config = JSON.parse(home.read('config.json'));
  config.plugins.speaker.messages = [{ to: 'owner', text: 'About your scan.' }];
  home.write('config.json', config);
  start();

  await until(async () => (await owner.invitations()).length > 0);
  const [direct] = await owner.invitations();
  await owner.join(direct);
  await until(async () => (await owner.messagesOf(direct, bot))[0]?.body === 'About your scan.');
  assert.equal((await owner.messagesOf(room, bot)).length, count);
}

export async function run() {
  const cleanUps = [];
  try {
    const life = await lifeOn(await startSynapse(), cleanUps);
    const step = (title, work) => check(`Synapse: ${title}`, () => work(life));

    await step('a code that follows the invitation pairs the owner', pair);
    await step('a conversation with a reply, an edit, a redaction and a picture', converse);
    await step('a group is joined, answered in its thread, and told no secret', talkInGroup);
    await step('a message behind a gap is answered once after a restart', restart);
    await step('a stranger in an encrypted room is invited to a plain one', leaveEncryption);
    await step('private words leave a room that has gained a person', gainPerson);
    assert.ok(!life.everyFile().includes(life.bot.token), 'The token is in a file.');
  } finally {
    for (const undo of cleanUps.reverse()) await undo();
  }
}
