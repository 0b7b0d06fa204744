// The Chinese errors and notices of `hh init`.

export const init = {
  'Stopped part of the way: {0}': '中途停止：{0}',
  '{0}\n{1} was chosen because of the time zone.': '{0}\n根据时区选择了 {1}。',
  '{0} is a lorebook with no entry that is enabled.': '{0} 是世界书，但没有已启用的条目。',
  '{0} exists, and differs. Remove it, or rename the new one.':
    '{0} 已存在，且内容不同。请删掉它，或给新的改名。',
  'Lorebook: {0}': '世界书：{0}',
  ' with {0}': '，对方是 {0}',
  'Chat: {0} new of {1} messages{2}, added to the conversation':
    '聊天：{1} 条消息中有 {0} 条是新的{2}，已加入对话',
  '{0} is not a character card: {1}.': '{0} 不是角色卡：{1}。',
  'the PNG is cut short. Download it again': '这张 PNG 不完整。请重新下载',
  'the PNG holds only a picture. Editors and chat apps strip the card out':
    '这张 PNG 里只有图片。图片编辑器和聊天软件会去掉其中的卡片',
  'its path "{0}" leaves the archive': '其中的路径 "{0}" 指向压缩包之外',
  'the archive has no card.json at its root': '压缩包的根目录里没有 card.json',
  'its card.json is over the limit of {0} MB': '它的 card.json 超过了 {0} MB 的上限',
  '{0} is not UTF-8 text. A card is a PNG, or JSON saved as UTF-8':
    '{0} 不是 UTF-8 文本。角色卡是 PNG，或以 UTF-8 保存的 JSON',
  '{0} is empty': '{0} 是空的',
  '{0} is not valid JSON ({1})': '{0} 不是合法的 JSON（{1}）',
  '{0} is over the limit of {1} MB for a card.': '{0} 超过了角色卡 {1} MB 的上限。',
  'its card.json': '它的 card.json',
  'the card in it': '其中的卡片',
  it: '该文件',
  'its JSON is not an object': '它的 JSON 不是对象',
  'its "spec" is "{0}"': '它的 "spec" 是 "{0}"',
  'it has no "spec", "personality", "scenario" or "first_mes"':
    '它没有 "spec"、"personality"、"scenario" 或 "first_mes"',
  'It is in {0}; copy what you want of it into personality.md.':
    '它在 {0} 里；请把想要的部分复制到 personality.md。',
  "The card's {0} was written by a stranger, and is in no prompt:\n{1}\n{2}":
    '角色卡的 {0} 出自陌生人之手，不会进入任何提示词：\n{1}\n{2}',
  'it has no "name". Add one': '它没有 "name"。请加上',
  '{0} is its first message, if you two have not talked yet.':
    '如果你们还没有聊过，{0} 就是它的第一条消息。',
  '1 other greeting': '1 条备选开场白',
  '{0} other greetings': '{0} 条备选开场白',
  '{0} has {1}. To begin with one, copy it into {2}.':
    '{0} 里有 {1}。要用其中一条开场，请把它复制到 {2}。',
  'These macros are not supported, and were left out: {0}': '不支持这些宏，已略去：{0}',
  'Where the card speaks of its user it now says "{0}", which anyone who talks to it may hear.':
    '角色卡里提到用户的地方现在写作 "{0}"，任何和它说话的人都可能听到。',
  '{0} cannot be written: {1}.': '无法写入 {0}：{1}。',
  'it is among the shipped examples. Choose a folder of your own':
    '它属于自带的示例。请选一个你自己的文件夹',
  '{0} is not a folder': '{0} 不是文件夹',
  'it is a folder': '它是文件夹',
  '{0} is read-only for you ({1})': '{0} 对你是只读的（{1}）',
  'Where will it talk to you?': '它在哪里和你说话？',
  Channel: '渠道',
  required: '必填',
  'only this terminal, with "hh chat"': '只在这个终端里，用 "hh chat"',
  'a Telegram bot': 'Telegram 机器人',
  'a Matrix account, in rooms without encryption': 'Matrix 账号，用于未加密的房间',
  "The bot's homeserver, such as https://matrix.org": '机器人的主服务器，如 https://matrix.org',
  'a Discord bot': 'Discord 机器人',
  'QQ, through a OneBot 11 server such as NapCat': 'QQ，通过 NapCat 这样的 OneBot 11 服务器',
  'OneBot server': 'OneBot 服务器',
  'pushes to your phone, which you cannot answer': '推送到你的手机，你无法回复',
  'Keys are never written to disk: export yours in the environment instead.':
    '密钥从不写入磁盘：请改用环境变量。',
  '{0} looks like an API key. {1}': '{0}看起来像 API 密钥。{1}',
  'That name': '这个名字',
  'Your name must have 1 to {0} characters.': '你的名字必须有 1 到 {0} 个字符。',
  'That provider': '这个提供商',
  'There is no provider "{0}".{1}': '没有 "{0}" 这个提供商。{1}',
  '{0} The providers are {1}.': '{0}可选的提供商有 {1}。',
  'That backend': '这个后端',
  '"{0}" is a provider, not a backend. Use --provider {1}.':
    '"{0}" 是提供商，不是后端。请用 --provider {1}。',
  'For a plugin\'s own, set "engine.backend" in config.json.':
    '要用插件自带的后端，请在 config.json 里设置 "engine.backend"。',
  'There is no backend "{0}".{1} {2}': '没有 "{0}" 这个后端。{1}{2}',
  'That model': '这个模型',
  'Part of that address': '这个地址的一部分',
  "A server's address takes no login and no query. {0}":
    '服务器的地址不能带登录信息或查询参数。{0}',
  '"{0}" is not an address such as {1}.': '"{0}" 不是 {1} 这样的地址。',
  'That channel': '这个渠道',
  'There is no channel "{0}" to set up.{1}': '没有 "{0}" 这个渠道可以设置。{1}',
  '{0} The channels are {1}.': '{0}可选的渠道有 {1}。',
  'That price': '这个价格',
  'Give USD for a million tokens in and out, such as 0.3,1.2, or "free".':
    '请给出每百万 token 输入和输出的美元价格，如 0.3,1.2，或写 "free"。',
  '"{0}" is not a price. {1}': '"{0}" 不是价格。{1}',
  '--{0} is empty. Give it a value.': '--{0} 是空的。请给它一个值。',
  'Choose one persona: "{0}" or --from, not both.': '人设只能选一个："{0}" 或 --from。',
  'Give --provider or --backend, not both. A provider has its backend.':
    '--provider 和 --backend 只能给一个。提供商自带后端。',
  'What will it think with?': '它用什么来思考？',
  '  {0}\n  There, choose {1}.': '  {0}\n  在那里请选 {1}。',
  Provider: '提供商',
  Server: '服务器',
  'decide later': '以后再定',
  'its default': '它的默认值',
  Model: '模型',
  'Answer yes or no.': '请回答 yes 或 no。',
  'Price of {0}, in USD for a million tokens, as IN,OUT':
    '{0} 的价格（美元／百万 token），写作 输入,输出',
  'Is {0} free? Yes or no': '{0} 免费吗？yes 或 no',
  'not sure': '不确定',
  '  A local address can be a gateway, such as LiteLLM, to a provider that you pay.':
    '  本地地址也可能是 LiteLLM 这样的网关，背后是要付费的提供商。',
  '{0} is a link out of its folder. Put a copy in its place.':
    '{0} 是指向所在文件夹之外的链接。请在原处放一份副本。',
  '1 entry': '1 个条目',
  '{0} entries': '{0} 个条目',
  '{0} has {1}. Each goes into a prompt when the talk calls for it, up to {2} bytes at a time.':
    '{0} 有 {1}。聊到相关内容时，条目会进入提示词，每次最多 {2} 字节。',
  'Its constant entries alone are more than that, so some will be left out.':
    '仅常驻条目就已超过这个量，所以有些会被略去。',
  'It has {0} longer than that, which will be cut or left out.':
    '其中有 {0} 超过这个长度，会被截断或略去。',
  'this backend has no default model': '这个后端没有默认模型',
  'your key, from https://openrouter.ai/keys': '你的密钥，在 https://openrouter.ai/keys 获取',
  'your key for {0}': '你在 {0} 的密钥',
  'if that server wants a key': '如果该服务器需要密钥',
  'for engine.fallback: ': '用于 engine.fallback：',
  'for the channel': '用于渠道',
  'to confirm it, or --price IN,OUT if you pay for the calls':
    '确认免费；如果调用要付费，请用 --price 输入,输出',
  'edit config.json': '编辑 config.json',
  'add {0} to engine.prices, or it will not be called': '把 {0} 加到 engine.prices，否则不会调用它',
  'log in there, if you have not yet': '如果还没有登录，请在那里登录',
  'if you do not have it yet': '如果你还没有这个模型',
  'a simulated day: no key, no network, no cost': '模拟的一天：不需要密钥，不联网，不花钱',
  'check the set-up': '检查设置',
  'let it live': '让它开始生活',
  'or give --home each time': '或者每次都加 --home',
  'Next:\n{0}': '接下来：\n{0}',
  '{0} has nothing to import: its files are empty.': '{0} 里没有可导入的内容：文件都是空的。',
  'IDENTITY.md gives no name, so it is "{0}". Change that in persona.json.':
    'IDENTITY.md 没有给出名字，所以它叫 "{0}"。可以在 persona.json 里改。',
  'USER.md and MEMORY.md go into memory.md, which no guest hears.':
    'USER.md 和 MEMORY.md 会进入 memory.md，客人听不到其中的内容。',
  'Not imported, being rules of work or daily notes: {0}.':
    '这些是工作守则或每日笔记，没有导入：{0}。',
  '{0}: {1} bytes, where a prompt has room for about {2}. The end will be cut there.':
    '{0}: {1} 字节，而提示词只容得下约 {2}。结尾会在那里被截断。',
  'If your model allows it, "hh config set engine.contextTokens {0}" keeps all of it, at a higher cost.':
    '如果模型允许，"hh config set engine.contextTokens {0}" 可以全部保留，花费会更高。',
  '{0} Or shorten it.': '{0}或者把它缩短。',
  'Shorten it.': '请把它缩短。',
  '{0} "hh prompt" shows the result.': '{0}"hh prompt" 会显示结果。',
  '{0} would put {1} over the limit of 1 MB. Shorten it.':
    '{0} 会让 {1} 超过 1 MB 的上限。请把它缩短。',
  'Its language is set to "{0}", it keeps usual hours, and it has no interests yet. All three are in persona.json.':
    '它的语言设为 "{0}"，作息用默认值，还没有兴趣。这三项都在 persona.json 里。',
  'The channel "{0}" takes no --channel-url. Name another with --channel.':
    '渠道 "{0}" 不接受 --channel-url。请用 --channel 指定别的渠道。',
  'The channel "{0}" needs --channel-url. {1}.': '渠道 "{0}" 需要 --channel-url。{1}。',
  'The server is {0}': '服务器是 {0}',
  'It still answers on {0}, until you take "plugins.{1}" out.':
    '在你去掉 "plugins.{1}" 之前，它仍会在 {0} 上回答。',
  'Channel: {0}, in {1}': '渠道：{0}，写在 {1}',
  'the price of {0}': '{0} 的价格',
  'the earlier server': '原来的服务器',
  'Removed what was set for {0}: {1}.': '已删除为{0}所做的设置：{1}。',
  '{0} for quick calls': '快速调用用 {0}',
  'Model:   {0}, in {1}': '模型：{0}，写在 {1}',
  'If it is running, restart it to use this.': '如果它正在运行，重启后才会用上。',
  'Persona: {0}, as before, in {1}': '人设：{0}，和原来一样，位于 {1}',
  'Persona: {0}, who now knows you as {1}, in {2}': '人设：{0}，它现在知道你叫 {1}，位于 {2}',
  'The life in {0} is running. Stop it first.': '{0} 里的生活正在运行。请先停止它。',
  'The persona from before is kept in {0}': '原来的人设保存在 {0}',
  'Its {0} went with it. To use it again: hh init --from {1}':
    '它的 {0} 也一起移走了。要再用它：hh init --from {1}',
  'The new one inherits its memories. For a fresh life, run "hh reset --yes".':
    '新的人设会继承原来的记忆。要重新开始，请运行 "hh reset --yes"。',
  'Persona: {0}, in {1}': '人设：{0}，位于 {1}',
  'Unset it, or have it name a folder of your own.': '请取消它，或让它指向你自己的文件夹。',
  'HH_PERSONA already chooses the example "{0}". {1}': 'HH_PERSONA 已经选定了示例 "{0}"。{1}',
  'Plugins: any that you save in {0}': '插件：你保存在 {0} 里的任何插件',
  '--price needs a model. Name one with --model.': '--price 需要一个模型。请用 --model 指定。',
  '{0} is free.': '{0} 免费。',
  '{0} costs {1} in and {2} out for a million tokens.': '{0} 每百万 token 输入 {1}、输出 {2}。',
  'That of {0} is': '{0} 的价格',
  'Prices are': '价格',
  '{0} as of {1}, and may have changed.': '{0}截至 {1}，可能已有变动。',
  'Check engine.prices against {0}': '请对照 {0} 核对 engine.prices',
  'Assumed to be free, because the address is local: {0}.': '因为地址在本地，假定免费：{0}。',
  ' and ': ' 和 ',
  'If a gateway such as LiteLLM passes the calls to a paid provider, that is wrong.':
    '如果是 LiteLLM 这样的网关把调用转给付费的提供商，这个假定就不对。',
  '{0} cannot be written as free, because engine.fallback shares its price.':
    '不能把 {0} 写成免费，因为 engine.fallback 和它共用价格。',
  'many models with one key, for at most $0.50 a day by default':
    '一个密钥用多种模型，默认每天最多 $0.50',
  'a model on this machine, free': '本机上的模型，免费',
  'any server or gateway that is compatible with OpenAI, by its address':
    '任何兼容 OpenAI 的服务器或网关，按地址连接',
  'the "claude" command, on your subscription': '"claude" 命令，用你的订阅',
  'no model: canned answers, to look around': '不用模型：预设的回答，用来随便看看',
  'OpenRouter, with models that work in mainland China and Hong Kong':
    'OpenRouter，选用在中国大陆和香港可用的模型',
  'Qwen (DashScope)': '通义千问（DashScope）',
  'Qwen (DashScope) in mainland China': '通义千问（DashScope），中国大陆',
  'Kimi (Moonshot)': 'Kimi（月之暗面）',
  'Kimi (Moonshot) in mainland China': 'Kimi（月之暗面），中国大陆',
  'GLM (Zhipu)': 'GLM（智谱）',
  'GLM (Zhipu) in mainland China': 'GLM（智谱），中国大陆',
  'LM Studio on this machine, free': '本机上的 LM Studio，免费',
  "llama.cpp's llama-server on this machine, free": '本机上 llama.cpp 的 llama-server，免费',
  'Who will live here?': '谁来住在这里？',
  '  Or give the path of a character card, an OpenClaw workspace or a persona folder.':
    '  也可以给出角色卡、OpenClaw 工作区或人设文件夹的路径。',
  'keep the one you have': '保留现有的',
  Persona: '人设',
  'Your name': '你的名字',
  skip: '跳过',
  "OpenRouter's default models are refused in mainland China and Hong Kong.":
    'OpenRouter 的默认模型在中国大陆和香港会被拒绝。',
  '{0}\nThere, use {1}.': '{0}\n在那里请用 {1}。',
  'A key from mainland China works only with {0}.': '中国大陆的密钥只能配合 {0} 使用。',
  'Its persona.json lets anyone hear {0}.': '它的 persona.json 允许任何人听到 {0}。',
  'The examples are {0}. To import a file or folder, use --from.':
    '示例有 {0}。要导入文件或文件夹，请用 --from。',
  'There is no persona "{0}". {1}': '没有 "{0}" 这个人设。{1}',
  ' Did you mean {0}?': '你是想写 {0} 吗？',
  'it has no persona.json, SOUL.md or IDENTITY.md': '它没有 persona.json、SOUL.md 或 IDENTITY.md',
  '{0} is no persona and no OpenClaw workspace: {1}.{2}':
    '{0} 既不是人设，也不是 OpenClaw 工作区：{1}。{2}',
  'There is no file or folder {0}.': '没有 {0} 这个文件或文件夹。',
  '{0} is neither a file nor a folder.': '{0} 既不是文件，也不是文件夹。',
  '{0} cannot be read: permission is denied.': '无法读取 {0}：没有权限。',
  'Choose from 1 to {0}.': '请在 1 到 {0} 之间选择。',
  'Stopped. Nothing was changed.': '已停止。什么也没有改动。',
};
