// The Chinese errors and notices of the other commands.

export const commands = {
  offered: '已提交审阅',
  installed: '已安装',
  reverted: '已撤回',
  committed: '已提交到分支',
  'left to a human': '已交给人处理',
  ' after 1 repair': '（修了 1 次）',
  ' after {0} repairs': '（修了 {0} 次）',
  'asked for a change to {0}': '请求修改 {0}',
  'made the branch {0}': '生成了分支 {0}',
  'ended early. {0}': '提前结束。{0}',
  'still going, or cut short': '仍在进行，或被中断',
  'found nothing to change': '没有要改的',
  'Round {0}: {1} calls, {2}': '第 {0} 轮：{1} 次调用，{2}',
  '{0} Rolled back: {1}': '{0} 已撤掉：{1}',
  'no act. Name one under "metadata:", as "acts: reply"':
    '没有对应的行为。请在 "metadata:" 下写明，如 "acts: reply"',
  'Skills, with their acts:\n{0}': '技能及其对应的行为：\n{0}',
  'A workflow cannot reach the model of this home. Choose a hosted one with "hh init".':
    '工作流连不上这个主目录所用的模型。请用 "hh init" 选一个托管的模型。',
  'The config has a value that must not go into a workflow: a login, a query or an expression.':
    '配置里有不能写进工作流的值：登录信息、查询参数或表达式。',
  '"hh about" takes a guest\'s name, "add TEXT", "correct ID TEXT" or "remove ID".':
    '"hh about" 后面可以跟客人的名字、"add 文字"、"correct ID 文字" 或 "remove ID"。',
  'A simulated life can only be looked at.': '模拟的生活只能查看。',
  '{0} is in the middle of something. Waiting. After Ctrl-C, it is still done.':
    '{0} 正在忙，先等一等。按 Ctrl-C 之后，这件事仍然会办。',
  '{0} is still busy, and will do it after this step.': '{0} 还在忙，会在这一步之后办。',
  'It cannot answer without its act "reply". See "hh plugins".':
    '没有 "reply" 这个行为，它就无法回答。请看 "hh plugins"。',
  'Give the message, or pipe it in. See "hh ask --help".':
    '请给出消息，或用管道传入。请看 "hh ask --help"。',
  'Standard input is not text.': '标准输入不是文本。',
  'The message still waits.': '消息仍在等待。',
  '{0} is asleep until about {1}.': '{0} 在睡觉，大约 {1} 醒。',
  'It cannot answer now.': '它现在无法回答。',
  'No answer came in {0} s.': '{0} 秒内没有等到回答。',
  'Nothing came on standard input, so only TEXT is sent. To wait for it, end with "-".':
    '标准输入没有内容，所以只发送 TEXT。要等待标准输入，请在末尾加 "-"。',
  'Standard input did not end in {0} s. Nothing was sent.':
    '标准输入在 {0} 秒内没有结束。什么也没有发送。',
  'The input is too long; the limit is {0} characters.': '输入太长，上限是 {0} 个字符。',
  'Cannot attach {0}: {1}.': '无法附上 {0}：{1}。',
  'it is not a file': '它不是文件',
  'it is empty': '它是空的',
  'the limit is {0} MB': '上限是 {0} MB',
  'there is no such file': '没有这个文件',
  '{0} is a file. Put --attach before each file.': '{0} 是一个文件。请在每个文件前加 --attach。',
  '\nLeft out of the backup: {0}.': '\n没有放进备份：{0}。',
  'Backed up to {0} ({1} files, {2}).{3}': '已备份到 {0}（{1} 个文件，{2}）。{3}',
  'There is no folder {0} to keep the backup in.': '用来存放备份的文件夹 {0} 不存在。',
  'Backing up': '正在备份',
  'This backup has that damage too, so keep an earlier one.':
    '这份备份也带有那处损坏，请保留更早的一份。',
  '{0} sent, not kept': '已发送 {0}，未保存',
  'The number of calls': '调用的次数',
  'No call is on record.': '没有调用记录。',
  cost: '花费',
  calls: '调用',
  ', and {0} more for growth': '，另有 {0} 用于成长',
  '{0} a day{1}': '每天 {0}{1}',
  '{0} since {1}, with a ceiling of {2}.': '自 {1} 起共 {0}，上限是 {2}。',
  day: '日期',
  act: '行为',
  model: '模型',
  'Give a date such as {0}, "yesterday", or -2 for two days ago.':
    '请给出日期，如 {0}、"昨天"，或用 -2 表示前天。',
  '"{0}" is not a day. {1}': '"{0}" 不是日期。{1}',
  'Approve one draft at a time.': '一次只能批准一份草稿。',
  '{0}\nIt is kept, and is tried again while "hh run" runs.':
    '{0}\n它已保留，"hh run" 运行期间会再试。',
  'web.enabled is false, so it does not read the simulated web either.':
    'web.enabled 是 false，所以它也不读模拟的网络。',
  'Living {0} days': '正在度过 {0} 天',
  '--start must be a time such as 2027-03-09T08:00:00Z, not "{0}".':
    '--start 必须是 2027-03-09T08:00:00Z 这样的时间，而不是 "{0}"。',
  '--owner must be {0}; not "{1}".': '--owner 必须是 {0}，而不是 "{1}"。',
  'The number of steps': '步数',
  'Look closer with "hh day --dry", "hh mind --dry" or "hh chat --dry".':
    '用 "hh day --dry"、"hh mind --dry" 或 "hh chat --dry" 细看。',
  '{0}, or {1} a day': '{0}，即每天 {1}',
  '{0} hours': '{0} 小时',
  '{0} days': '{0} 天',
  lived: '度过',
  '{0}, with seed {1}': '{0}，种子为 {1}',
  sleep: '睡眠',
  'none yet': '还没有',
  '{0} hours a night': '每晚 {0} 小时',
  steps: '步数',
  messages: '消息',
  '{0} heard, {1} said, {2} of them unprompted': '听到 {0} 条，说了 {1} 条，其中 {2} 条是主动说的',
  intentions: '打算',
  none: '无',
  '{0} made: {1} kept, {2} dropped, {3} open': '答应了 {0} 件：{1} 件做到，{2} 件放弃，{3} 件未了',
  drafts: '草稿',
  '{0} written, {1} approved': '写了 {0} 份，批准 {1} 份',
  'would cost': '将会花费',
  '{0}, in 1 call': '{0}，共 1 次调用',
  '{0}, in {1} calls': '{0}，共 {1} 次调用',
  'Give the new text, or set EDITOR to edit the old one.':
    '请给出新的文字，或设置 EDITOR 来编辑原来的文字。',
  'The editor failed. Nothing was changed.': '编辑器出错了。什么也没有改动。',
  '{0} Your text was:\n{1}': '{0}你写的是：\n{1}',
  'It has grown nothing, and has had no round.': '它还没长出什么，也没有进行过任何一轮。',
  'Filed for the next "hh evolve --source". Such a wish is public: "hh publish" may show it.':
    '已留给下一次 "hh evolve --source"。这类请求是公开的："hh publish" 可能会显示它。',
  'It will start one by itself': '它会自己开始',
  'Run one with "hh evolve"': '请用 "hh evolve" 开始',
  'Filed for the next round. {0}.': '已留给下一轮。{0}。',
  'No plugin provides "{0}". See "hh plugins".': '没有插件提供 "{0}"。请看 "hh plugins"。',
  'The daemon is busy, and will take this up after its step.': '守护进程正忙，会在这一步之后处理。',
  'No wish is open, so there was no round.': '没有未处理的请求，所以没有进行这一轮。',
  'See "hh outbox".': '请看 "hh outbox"。',
  'Give only one of --request, --list and --rollback.':
    '--request、--list 和 --rollback 只能给一个。',
  '--checkout needs --source.': '--checkout 需要和 --source 一起用。',
  'Name another folder, or remove it: every file that differs then counts as yours.':
    '请换一个文件夹，或把它删掉：那样，每个有出入的文件都算作你的。',
  '{0} is damaged, or is from a newer release. {1}': '{0} 已损坏，或来自更新的版本。{1}',
  'the real': '真实的',
  '{0} was written from {1} life. Name another folder.':
    '{0} 是根据{1}生活写出的。请换一个文件夹。',
  'Name a folder: "hh {0} DIR".': '请指定文件夹："hh {0} DIR"。',
  '{0} holds an export, which is private. Name another folder.':
    '{0} 里有导出的内容，那是私密的。请换一个文件夹。',
  '--url must be an http or https address with no login, "?" or "#", such as {0}.':
    '--url 必须是 http 或 https 地址，不带登录信息、"?" 或 "#"，如 {0}。',
  '{0} is not a folder.': '{0} 不是文件夹。',
  '{0} is a symbolic link. Name the folder that it leads to.':
    '{0} 是符号链接。请指定它指向的文件夹。',
  'Name a folder of its own, such as {0}.': '请指定一个专用的文件夹，如 {0}。',
  '{0} is in the state folder. Name one outside {1}.':
    '{0} 在状态文件夹里。请指定 {1} 之外的文件夹。',
  '{0} holds the state folder. {1}': '{0} 包含状态文件夹。{1}',
  '{0} is or holds a followed folder, which would no longer be read. {1}':
    '{0} 是（或包含）正在关注的文件夹，导出后它将不再被阅读。{1}',
  'If it is a topic, add --topic.': '如果它是话题，请加 --topic。',
  'Not followed: {0}. {1}': '没有关注：{0}。{1}',
  'It can grow a sense for such a site: hh evolve --request {0}':
    '它可以为这样的网站长出一种感官：hh evolve --request {0}',
  'Say what to follow. See "hh follow --help".': '请说明要关注什么。请看 "hh follow --help"。',
  'Give one address at a time, or an OPML file.': '一次请只给一个地址，或给一个 OPML 文件。',
  '"{0}" is not an http or https address.': '"{0}" 不是 http 或 https 地址。',
  'There is no file or folder {0}. {1}': '没有 {0} 这个文件或文件夹。{1}',
  '{0} is not followed: {1}.': '没有关注 {0}：{1}。',
  'it has your whole home folder. Name one in it': '它包含你的整个主目录。请指定其中的一个文件夹',
  "it has this life's home. Name a folder of notes": '它包含这段生活的主目录。请指定一个笔记文件夹',
  "it has this life's own state": '它包含这段生活自己的状态',
  'it cannot be read ({0})': '无法读取（{0}）',
  'it is over {0} MB': '它超过了 {0} MB',
  'it lists no feed': '它没有列出任何订阅源',
  'it lists over {0} feeds': '它列出的订阅源超过 {0} 个',
  ' For notes, give their folder.': '如果是笔记，请给出它们所在的文件夹。',
  '{0} cannot be used: {1}.{2}': '无法使用 {0}：{1}。{2}',
  '\n  and {0} more': '\n  还有 {0} 条',
  'Passages in other places, with the first of each:\n{0}': '其他地方的段落，每处列出第一段：\n{0}',
  "This cannot reach backups, what the model's provider has kept, or a chat app's own history.":
    '这无法触及备份、模型提供商保存的内容，以及聊天软件自己的记录。',
  '{0} has it too, and was not changed. Edit that yourself.':
    '{0} 里也有，它没有被改动。请自己编辑。',
  '{0} has a copy of the persona as it was. The next "hh dry" replaces it.':
    '{0} 里有人设原来的副本。下一次 "hh dry" 会替换它。',
  'Something much the same was said at another time, and stays. "hh forget --matching TEXT" finds it.':
    '别的时候还说过很相近的话，那些仍然保留。"hh forget --matching 文字" 可以找到。',
  'Give the id of a record, or --matching TEXT, or --guest NAME: one of the three.':
    '请给出记录的 id、--matching 文字，或 --guest 名字：三者选一。',
  'Nothing was erased. To erase it, add --yes.': '什么也没有抹去。要抹去，请加 --yes。',
  '\nErase it for good?': '\n永久抹去吗？',
  'Nothing was erased.': '什么也没有抹去。',
  'Nothing matches.': '没有匹配的内容。',
  'Only {0} has it. Edit that yourself.': '只有 {0} 里有。请自己编辑。',
  'This would go:': '将会抹去：',
  '\nErased.\n\n{0}': '\n已抹去。\n\n{0}',
  'Forgotten:': '已忘记：',
  '"{0}" may be {1}. Give one in full.': '"{0}" 可能是 {1}。请给出完整的一个。',
  'No guest is called "{0}".{1}': '没有叫 "{0}" 的客人。{1}',
  '"hh intentions" takes "drop ID" or "move ID WHEN".':
    '"hh intentions" 后面可以跟 "drop ID" 或 "move ID 时间"。',
  'It cannot live while its "life" plugin is not loaded. See "hh plugins".':
    '"life" 插件没有加载，它就无法生活。请看 "hh plugins"。',
  'It has no sense and no search, so it will find nothing to read. Add feeds with "hh follow".':
    '它没有任何感官和搜索，所以找不到东西可读。请用 "hh follow" 添加订阅源。',
  "Unknown option '{0}'": "没有 '{0}' 这个选项",
  "Option '{0}' needs a value": "选项 '{0}' 需要一个值",
  "Unexpected argument '{0}'": "多余的参数 '{0}'",
  ' Put "--" before text that starts with "-".': '以 "-" 开头的文字，请在前面加 "--"。',
  '{0}.{1} See "{2} --help".': '{0}。{1}请看 "{2} --help"。',
  'There is no command "{0}".{1}': '没有 "{0}" 这个命令。{1}',
  'This serves an MCP client on standard input. Ctrl-D ends it.':
    '它在标准输入上为 MCP 客户端服务。按 Ctrl-D 结束。',
  'Only an http or https address, or a topic, can be followed here. For a file or a folder, the owner runs "hh follow". For a topic such as "TCP/IP", set "topic".':
    '这里只能关注 http 或 https 地址，或者话题。文件或文件夹要由主人运行 "hh follow"。对 "TCP/IP" 这样的话题，请设置 "topic"。',
  'Not followed: {0}.': '没有关注：{0}。',
  'Say what to follow.': '请说明要关注什么。',
  'There are no notes yet.': '还没有笔记。',
  'There is no such note. Call "notes" without a name to list them.':
    '没有这篇笔记。调用 "notes" 时不带名字，可以列出全部。',
  '"hh notes" lists them.': '"hh notes" 会列出它们。',
  'No note matches "{0}". {1}': '没有笔记匹配 "{0}"。{1}',
  'Several notes match. Give the number of one:\n{0}':
    '有几篇笔记都匹配。请给出其中一篇的编号：\n{0}',
  'There is no simulated life yet. Run "hh dry".': '还没有模拟的生活。请运行 "hh dry"。',
  '"hh outbox" takes "approve ID", "reject ID" or "edit ID", not "{0}".':
    '"hh outbox" 后面可以跟 "approve ID"、"reject ID" 或 "edit ID"，不能跟 "{0}"。',
  'Say whom to unpair. "hh pair --list" has the ids.':
    '请说明要解除谁的配对。"hh pair --list" 里有 id。',
  'These are the files as they would load now. "hh status" tells of any that the running life refused.':
    '这是这些文件现在加载会得到的结果。正在运行的生活拒绝了哪些，请看 "hh status"。',
  'Unexpected argument \'{0}\'. See "hh plugins --help".':
    '多余的参数 \'{0}\'。请看 "hh plugins --help"。',
  '"hh plugins {0}" has no --dry.': '"hh plugins {0}" 没有 --dry。',
  'from the package {0} {1}': '来自软件包 {0} {1}',
  'up to 40 lower-case letters, digits, "-" and "_", starting with a letter':
    '最多 40 个小写字母、数字、"-" 和 "_"，以字母开头',
  '"{0}" cannot name a plugin. Use {1}.': '"{0}" 不能作为插件的名字。请用{1}。',
  '{0} already exists. Nothing was written.': '{0} 已存在。什么也没有写入。',
  'a shipped example': '自带的示例',
  'a built-in plugin': '内置插件',
  '\nFor an editor to know the kit\'s types, add this to "paths" in {0}:':
    '\n要让编辑器认识测试工具的类型，请把下面这段加到 {0} 的 "paths" 里：',
  'Give it a name: hh plugins new NAME': '请给它起个名字：hh plugins new NAME',
  'The name "{0}" is taken by {1}. Choose another.': '"{0}" 这个名字已被{1}占用。请换一个。',
  'Wrote {0}\nWrote {1}\n\nRun its test:\n  {2}': '已写入 {0}\n已写入 {1}\n\n运行它的测试：\n  {2}',
  '"hh plugins test" has no --json.': '"hh plugins test" 没有 --json。',
  ' "hh plugins new NAME" writes one.': '"hh plugins new NAME" 会写一个。',
  'There is no test{0} in {1}.{2}': '{1} 里没有{0}测试。{2}',
  ' of "{0}"': ' "{0}" 的',
  'The tests could not be started: {0}': '无法启动测试：{0}',
  'The part "{0}" is {1} bytes over its budget of {2}, and was cut.':
    '"{0}" 这一部分比 {2} 的预算多出 {1} 字节，已被截断。',
  'Links:\n{0}': '链接：\n{0}',
  'Give an address that starts with http:// or https://.':
    '请给出以 http:// 或 https:// 开头的地址。',
  'Not read: {0}.': '没有读到：{0}。',
  'This ends the life in {0}, and keeps a backup of it.': '这会结束 {0} 里的生活，并留下一份备份。',
  '{0} To go on, add --yes.': '{0}要继续，请加 --yes。',
  'Emptied {0}. The persona and the config are as they were.': '已清空 {0}。人设和配置保持原样。',
  'To bring that life back, give the file to "hh restore".':
    '要找回那段生活，请把这个文件交给 "hh restore"。',
  'Name the backup: hh restore FILE.': '请指定备份：hh restore FILE。',
  Restoring: '正在恢复',
  'Restored the life into {0}.{1}': '已把生活恢复到 {0}。{1}',
  'The files that gave way to it are kept in {0}': '被它取代的文件保存在 {0}',
  'A backup holds no keys. Export yours, check with "hh doctor", and then "hh run".':
    '备份里没有密钥。请用环境变量设置你的密钥，用 "hh doctor" 检查，然后运行 "hh run"。',
  'That day was simulated. For a real one, export OPENROUTER_API_KEY and start it again,\nor use a local model: put {"engine": {"backend": "ollama", "deep": "MODEL"}} in config.json.':
    '刚才那一天是模拟的。要过真实的一天，请设置环境变量 OPENROUTER_API_KEY 后重新启动，\n或使用本地模型：在 config.json 里写 {"engine": {"backend": "ollama", "deep": "MODEL"}}。',
  '--port, --host and --origin are for the panel. Add --serve.':
    '--port、--host 和 --origin 是面板的选项。请加上 --serve。',
  'Use "hh say --again" alone, or "hh say --edit TEXT" with no file.':
    '请单独使用 "hh say --again"，或使用不带文件的 "hh say --edit 文字"。',
  'Use "hh self", or "hh self undo [ID]" without --dry.':
    '请用 "hh self"，或不带 --dry 的 "hh self undo [ID]"。',
  'A port is a number up to 65535, or 0 for any; not "{0}".':
    '端口是不超过 65535 的数字，0 表示任意端口；不能是 "{0}"。',
  '--origin takes an address with no path, such as {0}; not "{1}".':
    '--origin 需要一个不带路径的地址，如 {0}，而不是 "{1}"。',
  'For a name, add --origin http://NAME:PORT.': '要用域名，请加 --origin http://域名:端口。',
  '--host takes an IP address of this machine, or 0.0.0.0 for all; not "{0}". {1}':
    '--host 需要本机的一个 IP 地址，或用 0.0.0.0 表示全部，而不是 "{0}"。{1}',
  'The panel has no cards. See "hh plugins".': '面板没有卡片。请看 "hh plugins"。',
  '{0} is not encrypted. Others on that network could read the token and all that the panel shows. Use a VPN, or HTTPS through a reverse proxy.':
    '{0} 没有加密。同一网络里的其他人可能读到令牌和面板显示的一切。请用 VPN，或通过反向代理使用 HTTPS。',
  "\n1. Save this as {0} in your fork of human-harness.\n2. Add the repository secret {1}.\n3. Give an issue the label that the workflow names. A branch growth/… comes with a later run.\nIt is for developing that repository. GitHub's terms do not allow hosting a life there.\n":
    '\n1. 把它保存为你的 human-harness 分叉里的 {0}。\n2. 添加仓库密钥 {1}。\n3. 给一个 issue 加上工作流里写的标签。之后的运行会带来 growth/… 分支。\n它用于开发该仓库。GitHub 的条款不允许在那里托管一段生活。\n',
  'This system has neither systemd nor launchd. Name one with its flag.':
    '这个系统既没有 systemd 也没有 launchd。请用对应的选项指定一个。',
  'Give only one of --systemd, --launchd and --actions.':
    '--systemd、--launchd 和 --actions 只能给一个。',
  '\n1. Put your keys in this file, one NAME=value a line, such as {0}\n     mkdir -p {1} {2}\n     touch {3} && chmod 600 {4}\n2. Save the unit, by giving this command again with\n     > {5}\n3. Start it, and follow its story:\n     {6}\n':
    '\n1. 把密钥写进这个文件，每行一条 NAME=value，如 {0}\n     mkdir -p {1} {2}\n     touch {3} && chmod 600 {4}\n2. 保存单元文件：再运行一次这条命令，并加上\n     > {5}\n3. 启动它，并跟着看它的故事：\n     {6}\n',
  '{0} has a control character, which a unit cannot hold.':
    '{0} 含有控制字符，单元文件里不能有这种字符。',
  '{0} Rename it.': '{0}请给它改名。',
  'It is still running, with the settings from before this edit.':
    '它仍在运行，用的是这次编辑之前的设置。',
  'The number of lines': '行数',
  'The trace is empty.': '没有追踪记录。',
  '"hh follow" lists what it follows.': '"hh follow" 会列出它关注的内容。',
  'That fits {0}. Give the id of one:': '有 {0} 项符合。请给出其中一项的 id：',
  'That feed is in the config. Take it out of "plugins.rss.feeds".':
    '这个订阅源写在配置里。请把它从 "plugins.rss.feeds" 里去掉。',
  'Say what to unfollow. {0}': '请说明要取消关注什么。{0}',
  'It does not follow "{0}". {1}': '它没有关注 "{0}"。{1}',
  '{0} must be a whole number from 1 to {1}, not "{2}".':
    '{0} 必须是 1 到 {1} 的整数，而不是 "{2}"。',
  '--as needs a name of 1 to {0} characters.': '--as 需要一个 1 到 {0} 个字符的名字。',
  'The watchdog has stopped: {0}': '看门狗已停止：{0}',
  '"hh mind", "hh recall", "hh outbox", "hh intentions" and "hh trace" show ids.':
    '"hh mind"、"hh recall"、"hh outbox"、"hh intentions" 和 "hh trace" 会显示 id。',
  'No recent reading has the address "{0}".': '最近的阅读里没有地址 "{0}"。',
  record: '记录',
  'It follows {0} through the grown sense "{1}". "hh evolve --rollback {2}" stops that.':
    '它通过长出的感官 "{1}" 关注 {0}。"hh evolve --rollback {2}" 可以停止。',
  'There was no round: {0} could not be read.': '没有进行这一轮：读不到 {0}。',
  'Version {0} of "{1}" runs now.': '现在运行的是 "{1}" 的第 {0} 版。',
  '"{0}" is off now.': '"{0}" 已经关闭。',
  'Open wishes, which "hh forget ID" takes back:\n{0}':
    '待处理的愿望，可用 "hh forget ID" 收回：\n{0}',
  '{0} (there is no such act)': '{0}（没有这个行为）',
  'Each wish is considered once. To have one tried again, file it again.':
    '每个愿望只考虑一次。想让它再试，请重新提交。',
  'a simulated': '模拟的',
  'the {0}': '{0}',
  'answered 403': '返回了 403',
  Something: '有代码',
  'turned a wish down. {0}': '拒绝了一个愿望。{0}',
};
