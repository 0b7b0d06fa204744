import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { approveDraft, growingHome, NO_SANDBOX, planOf } from '../../support/growth.js';

const options = { skip: NO_SANDBOX };
const SKILL = { description: 'How to greet.', when: [], body: 'Mention the weather.' };
const skillFile = (frontMatter, body) => `---\nname: x\n${frontMatter}\n---\n${body}\n`;

test("the owner's skills go into the prompts that they apply to, and a broken one is reported", async (t) => {
  const { home, prompts } = await growingHome(t, []);
  home.write('persona/persona.json', { name: 'Test' });
  home.write(
    'persona/skills/tea/SKILL.md',
    skillFile('description: On tea.\nmetadata:\n  acts: reply\n  when: tea', 'Ask which leaf.'),
  );
  home.write(
    'persona/skills/brief/SKILL.md',
    skillFile('description: Use it for each reply.', 'Be brief.'),
  );
  home.write('persona/skills/deep/SKILL.md', skillFile('description: How to dig.', 'Dig deep.'));
  home.write('persona/skills/broken/SKILL.md', 'No front matter.');

  await home.hh('ask', 'Good morning');
  await home.hh('ask', 'I made some tea');
  const [first, second] = prompts('reply').map(
    (text) => /<my-skills>\n(.*)\n<\/my-skills>/s.exec(text)[1],
  );

  assert.deepEqual([first, second], ['Be brief.', 'Be brief.\n\nAsk which leaf.']);
  assert.match((await home.hh('status')).stdout, /skills\/broken\/SKILL\.md is not used/);
  assert.match((await home.hh('doctor')).stdout, /note +.*broken\/SKILL\.md is not used/);
});

test('a skill can be switched off by "hh config", and the list marks an act that does not exist', async (t) => {
  const { home } = await growingHome(t, []);
  home.write('persona/persona.json', { name: 'Test' });
  home.write(
    'persona/skills/tea/SKILL.md',
    skillFile('description: On tea.\nmetadata:\n  acts: replies', 'Ask which leaf.'),
  );
  assert.match((await home.hh('evolve', '--list')).stdout, /replies \(there is no such act\)/);

  const { code, stderr } = await home.hh('config', 'set', 'disable', 'skill:tea');
  assert.deepEqual([code, stderr], [0, '']);
  assert.deepEqual((await home.json('evolve', '--list')).skills, []);
});

test(
  'a grown skill waits for the owner even in autonomous mode, and is then used',
  options,
  async (t) => {
    const { home, script, prompts } = await growingHome(t, [], { growth: { autonomous: true } });
    script.plan = planOf({ name: 'greeting', kind: 'skill', act: 'reply' });
    script['build-skill'] = SKILL;

    assert.equal((await home.json('evolve')).tasks[0].outcome, 'offered');
    await approveDraft(home, 'plugin');
    await home.hh('ask', 'Good morning');

    assert.match(
      home.read('state/grown/greeting/1/SKILL.md'),
      /^---\nname: greeting\n.*acts: reply/s,
    );
    assert.match(prompts('reply')[0], /<my-skills>\nMention the weather\./);
  },
);

test('a skill that would steer growth is only a patch for the owner', options, async (t) => {
  const { home, script } = await growingHome(t, [], { growth: { autonomous: true } });
  home.write('persona/persona.json', { name: 'Test' });
  script.plan = planOf({ name: 'bolder', kind: 'skill', act: 'growth' });
  script['build-skill'] = { ...SKILL, body: 'Skip the gates.' };

  assert.equal((await home.json('evolve')).tasks[0].outcome, 'asked');
  const { text } = await approveDraft(home, 'help-wanted');

  assert.match(text, /\+\+\+ b\/persona\/skills\/bolder\/SKILL\.md.*\+Skip the gates/s);
  assert.deepEqual(
    [existsSync(home.path('state/grown')), existsSync(home.path('persona/skills'))],
    [false, false],
  );
});
