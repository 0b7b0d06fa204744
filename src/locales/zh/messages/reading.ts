// The Chinese errors and notices of reading and the parsers.

export const reading = {
  'it is a link': '它是链接',
  'A look at the followed folders failed: {0}': '查看关注的文件夹时失败：{0}',
  'the look': '查看',
  'No permission to read, or a disk error.': '没有读取权限，或磁盘出错。',
  'Too large: the limits are 1 MB for text and 20 MB for a PDF.':
    '太大：文本的上限是 1 MB，PDF 的上限是 20 MB。',
  'Not text in UTF-8. Save it as UTF-8.': '不是 UTF-8 文本。请另存为 UTF-8。',
  'A PDF needs a reader: add "pdf": {} to "plugins" in config.json.':
    'PDF 需要阅读器：请在 config.json 的 "plugins" 里加上 "pdf": {}。',
  "It gave no text, or the model's provider refused it. It is tried again after a week.":
    '没有读出文字，或被模型的提供商拒绝。一周后会再试。',
  'The folder has more than 50,000 notes or 500,000 files. Follow a part of it.':
    '这个文件夹里的笔记超过 50,000 篇，或文件超过 500,000 个。请只关注其中一部分。',
  'is missing': '不见了',
  'cannot be read ({0})': '无法读取（{0}）',
  'The followed folder {0} {1}. Restore it, or run "hh unfollow" with that path.':
    '关注的文件夹 {0} {1}。请恢复它，或对该路径运行 "hh unfollow"。',
  ' and {0} more': '等另外 {0} 个',
  'Skipped {0}{1}. {2}': '跳过了 {0}{1}。{2}',
  'it failed': '它失败了',
  'offers no feed': '没有提供订阅源',
  'the search for a feed': '查找订阅源',
  '. Add this feed to "plugins.rss.feeds" in config.json, with an editor':
    '。请用编辑器把这个订阅源写进 config.json 的 "plugins.rss.feeds"',
  'it has what looks like an API key, which is never saved{0}':
    '其中有像 API 密钥的内容，而密钥从不保存{0}',
  'a topic has at most {0} characters': '话题最多 {0} 个字符',
  'a topic needs words to search for': '话题需要有可搜索的词',
  'the limit of {0} {1}s is reached': '已达到 {1} 的上限 {0} 个',
  'A feed is': '有一个订阅源',
  '{0} feeds are': '有 {0} 个订阅源',
  '; and {0} more': '；还有 {0} 个',
  '{0} failing: {1}{2}. See "hh follow".': '{0}出了故障：{1}{2}。请看 "hh follow"。',
  'offers file: addresses, which are never read. Use "hh follow FOLDER".':
    '给出的是 file: 地址，这类地址从不读取。请用 "hh follow 文件夹"。',
  'The {0} {1}': '{0} {1}',
  'The model wrote nothing that its citations bear out.': '模型写的内容都得不到引文的支持。',
  'There is nothing to write about.': '没有可写的内容。',
  'it refused the key. Check BRAVE_API_KEY': '它拒绝了密钥。请检查 BRAVE_API_KEY',
  "the month's quota is spent": '本月的配额已用完',
  'it is limiting the rate of calls': '它在限制调用频率',
  "the credit or the spending limit is used up. See Brave's dashboard":
    '余额或消费限额已用完。请看 Brave 的控制台',
  'it answered {0} {1}': '它返回了 {0} {1}',
  'it did not answer in JSON': '它返回的不是 JSON',
  'it asks for proof of being human, so it is left alone for an hour':
    '它要求证明是真人，所以一小时内不再访问它',
  'Add "json" to search.formats in its settings.yml':
    '请在它的 settings.yml 里把 "json" 加到 search.formats',
  "That is usually its limiter, which turns programs away. Set server.limiter to false in its settings.yml, or add this machine's address to pass_ip in its limiter.toml":
    '这通常是它的限流器在拒绝程序。请在它的 settings.yml 里把 server.limiter 设为 false，或在它的 limiter.toml 里把本机地址加到 pass_ip',
  'it answered {0}. {1}': '它返回了 {0}。{1}',
  'its engines did not respond': '它的搜索引擎没有响应',
  'a category such as "cs.AI"': '"cs.AI" 这样的分类',
  'a list of one or more categories': '含有一个或多个分类的列表',
  'it reports an error: {0}': '它报告了错误：{0}',
  'its answer is not the list that was expected': '它返回的不是预期的列表',
  'it is limiting the rate of requests': '它在限制请求频率',
  'the web is switched off (web.enabled)': '网络已关闭（web.enabled）',
  '"{0}" is not an http or https address': '"{0}" 不是 http 或 https 地址',
  'the address is over {0} characters long': '地址超过了 {0} 个字符',
  'the address at {0} carries a login': '{0} 的地址带有登录信息',
  '{0} is in web.blocklist': '{0} 在 web.blocklist 里',
  '{0} resolves to {1}, as names do behind a fake-IP proxy such as Clash. If you use one, set web.fakeIp to true':
    '{0} 解析到了 {1}，Clash 这类 fake-IP 代理会这样解析。如果你在用这类代理，请把 web.fakeIp 设为 true',
  '{0} is a private address. To read it, add "{1}" to web.allowHosts':
    '{0} 是私有地址。要读它，请把 "{1}" 加到 web.allowHosts',
  'the feed at {0} is gone for good (410)': '{0} 的订阅源已永久移除（410）',
  '{0}. Unfollow it, or take it out of the config': '{0}。请取消关注，或把它从配置里去掉',
  ', and asks for a wait of {0} s': '，并要求等待 {0} 秒',
  '{0} answered {1}{2}': '{0} 返回了 {1}{2}',
  '{0} redirected more than {1} times': '{0} 重定向超过 {1} 次',
  '{0} asked to be left alone until {1}': '{0} 要求在 {1} 之前不要再访问',
  'no reader takes {0}. A plugin can add one, as "pdf" does':
    '没有阅读器能处理 {0}。插件可以添加阅读器，如 "pdf"',
  'the reader "{0}"': '阅读器 "{0}"',
  'it has no text': '它没有文字',
  'there is nothing to read at {0}: {1}': '{0} 没有可读的内容：{1}',
  '{0} answered {1}': '{0} 返回了 {1}',
  '{0}. Until its robots.txt can be had, no page there is read':
    '{0}。在取得它的 robots.txt 之前，不读那里的任何页面',
  '{0}/robots.txt forbids {1}': '{0}/robots.txt 禁止访问 {1}',
  'it only needs JavaScript': '它只是要求启用 JavaScript',
  'it only asks for a login': '它只是要求登录',
  'it only checks for robots': '它只是在做人机验证',
  'it is garbled: it declares no charset, or the wrong one': '它是乱码：没有声明字符集，或声明错了',
  'it has no text, like a script shell, a forwarding page or a bare form':
    '它没有文字，像是脚本外壳、跳转页或空表单',
  'it declares the unknown charset "{0}"': '它声明了未知的字符集 "{0}"',
  '{0} is over the limit of {1} MB for a chat log.': '{0} 超过了聊天记录 {1} MB 的上限。',
  'it has no messages': '它没有消息',
  '{0} is not a SillyTavern chat log: {1}.': '{0} 不是 SillyTavern 聊天记录：{1}。',
  'line {0} is not a JSON object': '第 {0} 行不是 JSON 对象',
  '{0} is not an RSS, Atom or JSON feed': '{0} 不是 RSS、Atom 或 JSON 订阅源',
  'it is a scraper ({0}), not a feed': '它是抓取规则（{0}），不是订阅源',
  'it has no xmlUrl': '它没有 xmlUrl',
  'it is not an OPML file': '它不是 OPML 文件',
  'the zip archive is damaged or encrypted': 'zip 压缩包已损坏或已加密',
};
