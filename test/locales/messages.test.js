import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { t as translate } from '../../dist/src/lib/translate.js';
import { messages } from '../../dist/src/locales/zh/messages/index.js';
import { homeFor, ROOT } from '../support/home.js';

/** The template that starts at `start`, with a numbered placeholder for each of its values. */
function templateAt(source, start) {
  let text = '';
  let values = 0;
  let depth = 0;

  for (let at = start; depth > 0 || source[at] !== '`'; at++) {
    if (depth > 0) depth += Number(source[at] === '{') - Number(source[at] === '}');
    else if (source.startsWith('${', at)) [text, depth, at] = [`${text}{${values++}}`, 1, at + 1];
    else text += source[at];
  }
  return text.replaceAll('\\n', '\n');
}

function taggedTexts() {
  const folder = join(ROOT, 'src');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));

  return files.flatMap((name) => {
    const source = readFileSync(join(folder, name), 'utf8');
    const tags = [...source.matchAll(/(?<=[\s([{])t`/g)];
    return tags.map(({ index }) => templateAt(source, index + 2));
  });
}

const placeholdersOf = (text) => [...new Set(text.match(/\{\d+\}/g))].sort();

test('every tagged text has a Chinese translation with the same values, and none is left over', () => {
  const texts = new Set(taggedTexts());
  const missing = [...texts].filter((text) => !(text in messages));
  const unused = Object.keys(messages).filter((text) => !texts.has(text));
  assert.deepEqual({ missing, unused }, { missing: [], unused: [] });

  for (const [english, chinese] of Object.entries(messages)) {
    assert.deepEqual(placeholdersOf(chinese), placeholdersOf(english), english);
  }
});

test('a value that looks like a placeholder stays as it is', () => {
  assert.equal(translate`${'{1} $&'} and ${'b'}`, '{1} $& and b');
});

test("errors, hh doctor and hh init follow the persona's language, and keep their exit codes", async (t) => {
  const home = homeFor(t);
  home.write('persona/persona.json', { name: '灯', language: 'zh-CN' });

  const unknown = await home.hh('stauts');
  assert.deepEqual(
    [unknown.code, unknown.stderr],
    [2, 'hh: 没有 "stauts" 这个命令。你是想写 "status" 吗？\n'],
  );
  assert.match((await home.hh('run', '--fast')).stderr, /没有 '--fast' 这个选项/);
  assert.match((await home.hh('init', '--provider', 'offline')).stdout, /接下来：.*检查设置/s);

  home.write('config.json', { engine: { maxUsdPerDay: 'much' } });
  assert.match((await home.hh('doctor')).stdout, /故障 .*"engine.maxUsdPerDay" 必须是.*办法：/s);
});

test('hh config refuses the same changes in Chinese', async (t) => {
  const home = homeFor(t);
  home.write('persona/persona.json', { name: '灯', language: 'zh' });

  const unmatched = await home.hh('config', 'set', 'disable', 'act:raed');
  assert.match(unmatched.stderr, /"act:raed" 没有匹配到任何东西.*什么也没有保存/s);
  const alone = await home.hh('config', 'set', 'engine.fallback.deep', 'small');
  assert.match(alone.stderr, /或者一起设置：hh config set engine.fallback /);
});

test('a persona with a wrong value is told so in its own language', async (t) => {
  const home = homeFor(t);
  home.write('persona/persona.json', { name: 7, language: 'zh' });
  assert.match((await home.hh('status')).stderr, /"name" 必须是带引号的名字/);
});
