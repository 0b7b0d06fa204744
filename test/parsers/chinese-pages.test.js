// Model-written pages in the shapes that Chinese sites commonly have.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { extractArticle } from '../../dist/src/parsers/article.js';

const SEA = '海水被拉成两个隆起，分别位于地球的两侧，陆地每天从它们下面转过。';
const MOON = '月球对近处的海水拉得最紧，对远处的海水拉得最松，于是一天有两次涨潮。';
const OTHER = '这是一段读起来很像正文的话，但它其实属于另一篇文章，不应该被提取出来。';

const paragraphs = (...lines) => lines.map((line) => `<p>${line}</p>`).join('');
const read = (page) => extractArticle(Buffer.from(page), { url: 'https://example.org/' });
const linesOf = (page) => read(page).text.split('\n\n');

const teasers = (count) =>
  `<ul>${`<li><h3><a href="/a">另一篇文章的标题写在这个地方</a></h3><p>${OTHER}</p>`.repeat(count)}</ul>`;

test('a WeChat article is read, though it is invisible until a script shows it', () => {
  const lines = ['傍晚的海边，', '潮水退了。', '第二天一早，', '它又回来了。', SEA, MOON];
  const sections = ['点击上方蓝字关注我们', ...lines, '编辑丨小林', '长按二维码，关注我们！']
    .map((line) => `<section><section><p><span>${line}</span></p></section></section>`)
    .join('');
  const page = `<h1>潮汐</h1><div class="rich_media_content " style="visibility: hidden;">${sections}
    <p style="visibility: hidden">${OTHER}</p></div>`;
  assert.deepEqual(linesOf(page), lines);
});

test("a government notice keeps its signature, and loses the page's details", () => {
  const signature = ['市海洋局', '2024年5月1日'];
  const page = `<title>某市人民政府</title><meta name="ArticleTitle" content="关于潮汐的通知">
    <table><tr><td><div>关于潮汐的通知</div><div>发布时间：2024-05-01 10:00 浏览次数：120</div>
    ${paragraphs(SEA, MOON, ...signature, '【打印】', '扫一扫在手机打开当前页')}</table>`;

  assert.equal(read(page).title, '关于潮汐的通知');
  assert.deepEqual(linesOf(page), [SEA, MOON, ...signature]);
});

test('a short report is chosen over a long disclaimer, and over teasers', () => {
  const report = `<title>潮汐_新闻</title><div><h1>潮汐</h1><div>${paragraphs(SEA, MOON)}</div></div>`;
  const disclaimer = `<div>免责声明：${OTHER.repeat(4)}</div>`;

  assert.deepEqual(linesOf(report + disclaimer), [SEA, MOON]);
  assert.deepEqual(linesOf(report + teasers(8)), [SEA, MOON]);
});

test('a list of links with comments is still read where it is the article', () => {
  const page = `<h1>每周链接</h1><div>${paragraphs(SEA)}${teasers(8)}</div>`;
  assert.deepEqual(linesOf(page), [SEA, ...Array(8).fill(OTHER)]);
});

test('stock lines go only from the ends, and a line that names the origin stays', () => {
  const lines = [
    '编辑：你为什么研究潮汐？',
    SEA,
    '审核：每年一次',
    MOON,
    '来源：海洋日报社 责任编辑：小林',
  ];
  const closing = ['（責任編輯：林小滿、陳阿塵）', '本文为原创文章，转载请注明出处。'];
  assert.deepEqual(linesOf(`<div>${paragraphs(...lines, ...closing)}</div>`), lines);
});

test('verse is read, though each of its lines is as short as a label', () => {
  const verse = ['春江潮水连海平，', '海上明月共潮生。', '滟滟随波千万里，', '何处春江无月明。'];
  const page = `<div><a href="/">首页</a></div><div>${verse.join('<br>')}</div><div>本站收录了历代的诗词</div>`;
  assert.deepEqual(linesOf(page), verse);
});

test("a forum's thread keeps its posts, and a blog loses comments that are named in pinyin", () => {
  const post = (text) => `<div class="post"><table><tr><td><a href="/u">小林</a><td>
    <table><tr><td class="t_f">${text}<br>${text}</table></table></div>`;
  assert.deepEqual(linesOf(`<div>${post(SEA)}${post(MOON)}</div>`), [SEA, SEA, MOON, MOON]);

  const blog = `<div>${paragraphs(SEA, MOON)}</div><div id="pinglun">${paragraphs(OTHER).repeat(9)}</div>`;
  assert.deepEqual(linesOf(blog), [SEA, MOON]);
});
