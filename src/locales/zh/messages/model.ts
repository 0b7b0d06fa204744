// The Chinese errors and notices of the engine and its backends.

export const model = {
  "Today's {0} calls are used up (engine.maxCallsPerDay).":
    '今天的 {0} 次调用已用完（engine.maxCallsPerDay）。',
  "This call could pass today's ceiling of {0} ({1}).": '这次调用可能超过今天 {0} 的上限（{1}）。',
  '{0} twice gave an unusable answer to "{1}"': '{0} 两次对 "{1}" 给出无法使用的回答',
  '"claude" is not on PATH. Install Claude Code and sign in, or choose another engine.backend.':
    'PATH 里没有 "claude"。请安装 Claude Code 并登录，或换一个 engine.backend。',
  'is not signed in': '没有登录',
  'Run "claude" and sign in with /login.': '请运行 "claude"，并用 /login 登录。',
  'was forbidden the request': '的请求被禁止',
  'Check your plan and your region.': '请检查你的套餐和所在地区。',
  'has no such model': '没有这个模型',
  'Check engine.fast and engine.deep.': '请检查 engine.fast 和 engine.deep。',
  'says the quota is spent': '说配额已用完',
  'It will try again later.': '稍后会再试。',
  'rejected the request': '拒绝了请求',
  'Run "claude update", or set engine.jsonMode to "none".':
    '请运行 "claude update"，或把 engine.jsonMode 设为 "none"。',
  'it ended with {0} and no result': '它以 {0} 结束，没有结果',
  'the API could not process it': 'API 无法处理它',
  'Each model request waits in {0} until you write its answer there.':
    '每个模型请求都会在 {0} 里等待，直到你在那里写下回答。',
  'The server does not list {0}. It lists {1}.': '服务器没有列出 {0}。它列出的是 {1}。',
  '{0}: "{1}" is missing; it must name a model of that server.':
    '{0}: 缺少 "{1}"；它必须是该服务器上的一个模型。',
  '{0} is not set. Export it, or point engine.baseUrl at a local server.':
    '没有设置 {0}。请设置这个环境变量，或让 engine.baseUrl 指向本地服务器。',
  '{0} is not set. Export it, with your key for {1}.':
    '没有设置 {0}。请设置这个环境变量，值为你在 {1} 的密钥。',
  '{0} is not set, so the server was not asked. Most want a key.':
    '没有设置 {0}，所以没有询问服务器。多数服务器需要密钥。',
  'The server gives no list of models. Should engine.baseUrl end in /v1?':
    '服务器没有给出模型列表。engine.baseUrl 是否应该以 /v1 结尾？',
  'Choose another model in engine.fast or engine.deep before then.':
    '请在那之前为 engine.fast 或 engine.deep 换一个模型。',
  'OpenRouter lists {0} as expiring on {1}. {2}': 'OpenRouter 标明 {0} 将于 {1} 下线。{2}',
  '{0} is not set. Export it, or choose another engine.backend in config.json.':
    '没有设置 {0}。请设置这个环境变量，或在 config.json 里换一个 engine.backend。',
  "the key's limit is used up. Raise it, or wait until it resets.":
    '这个密钥的限额已用完。请调高限额，或等它重置。',
  'OpenRouter does not list {0}.': 'OpenRouter 没有列出 {0}。',
  'OpenRouter does not list it. Check engine.fast and engine.deep.':
    'OpenRouter 没有列出它。请检查 engine.fast 和 engine.deep。',
  'stopped while waiting for {0}': '在等待 {0} 时停止了',
  '{0} printed far more than any answer': '{0} 的输出远远超过任何回答的长度',
  '{0} cannot be started: {1}': '无法启动 {0}：{1}',
  'It reached its limit of {0} model calls.': '它达到了 {0} 次模型调用的上限。',
  'the backend': '后端',
  '{0} does not take pictures.': '{0} 不接受图片。',
  'Check its name, or add "{0}": {"input": …, "output": …} to engine.prices, in USD for a million tokens.':
    '请检查名字，或把 "{0}": {"input": …, "output": …} 加到 engine.prices，单位是美元／百万 token。',
  'its price is unknown, so it will not be called. {0}': '它的价格未知，所以不会调用它。{0}',
  'The prompt "{0}" does not fit in {1} tokens.': '提示词 "{0}" 放不进 {1} 个 token。',
  "{0} Raise engine.contextTokens, and the server's window.":
    '{0}请调高 engine.contextTokens 和服务器的窗口。',
  "The model's provider refuses the text of this {0}.": '模型的提供商拒绝了这份 {0} 的文字。',
  '{0} did not answer in JSON. Check engine.baseUrl.':
    '{0} 返回的不是 JSON。请检查 engine.baseUrl。',
  '{0} refused the picture ({1}).': '{0} 拒绝了这张图片（{1}）。',
  '{0} refuses the text of this {1}.': '{0} 拒绝了这份 {1} 的文字。',
  '. Start the server, or check engine.baseUrl.': '。请启动服务器，或检查 engine.baseUrl。',
  '. For a slow model, raise engine.timeoutSeconds.':
    '。如果模型较慢，请调高 engine.timeoutSeconds。',
  'Fallback model': '备用模型',
  'refused the API key': '拒绝了 API 密钥',
  'Check OPENROUTER_API_KEY, OPENAI_API_KEY or the variable in engine.keyVariable, and start again.':
    '请检查 OPENROUTER_API_KEY、OPENAI_API_KEY 或 engine.keyVariable 指定的变量，然后重新启动。',
  'forbade the request': '禁止了这个请求',
  "Check the key's permissions and your region.": '请检查密钥的权限和你所在的地区。',
  'does not serve this model in your region': '不在你所在的地区提供这个模型',
  'Run "hh init" and choose openrouter-cn, DeepSeek, Qwen, Kimi or GLM.':
    '请运行 "hh init"，选择 openrouter-cn、DeepSeek、Qwen、Kimi 或 GLM。',
  'Check engine.fast, engine.deep and engine.baseUrl.':
    '请检查 engine.fast、engine.deep 和 engine.baseUrl。',
  "Add credit, or raise the key's limit.": '请充值，或调高密钥的限额。',
  'is limiting the rate of calls': '在限制调用频率',
  'It will wait and try again.': '它会等一等再试。',
  'found the prompt too long': '认为提示词太长',
  "Raise the model's window, or lower engine.contextTokens.":
    '请调大模型的窗口，或调低 engine.contextTokens。',
  'refused the text by its content filter': '的内容过滤拒绝了这段文字',
  'ran out of output tokens': '用完了输出 token',
  'Check the model\'s name, and try another "engine.jsonMode".':
    '请检查模型的名字，并换一个 "engine.jsonMode" 试试。',
  'the answer broke off': '回答中断了',
  'engine.fallback cannot be used: {0}': '无法使用 engine.fallback：{0}',
  '{0} is "{1}", which no plugin defines.{2}': '{0} 是 "{1}"，但没有插件定义它。{2}',
  'send the recording again later': '请稍后重发这段录音',
  'check engine.transcription.url and engine.transcription.model':
    '请检查 engine.transcription.url 和 engine.transcription.model',
  'check the variable that engine.transcription.keyVariable names':
    '请检查 engine.transcription.keyVariable 指定的变量',
  "check the key's permissions and your region": '请检查密钥的权限和你所在的地区',
  'does not serve your region': '不在你所在的地区提供服务',
  'set another server in engine.transcription.url': '请在 engine.transcription.url 里换一个服务器',
  'has no such address or model': '没有这个地址或模型',
  "add credit, or raise the key's limit": '请充值，或调高密钥的限额',
  'found the recording too long': '认为录音太长',
  'send a shorter one': '请发一段短一些的',
  'refused the recording by its content filter': '的内容过滤拒绝了这段录音',
  'write the message instead': '请改发文字',
  'rejected the recording': '拒绝了这段录音',
  'check engine.transcription, or send another format': '请检查 engine.transcription，或换一种格式',
  'start the server, or check engine.transcription.url':
    '请启动服务器，或检查 engine.transcription.url',
  'send a shorter recording, or raise engine.timeoutSeconds':
    '请发一段短一些的录音，或调高 engine.timeoutSeconds',
  'The transcription server {0}; {1}.': '转写服务器{0}；{1}。',
  'The transcription server {0}': '转写服务器{0}',
  'install ffmpeg there and start whisper-server with --convert':
    '请在那里安装 ffmpeg，并用 --convert 启动 whisper-server',
  '{0} cannot read this .{1} file; {2}.': '{0} 读不了这个 .{1} 文件；{2}。',
  'send it again, or check its ffmpeg': '请重发一次，或检查它的 ffmpeg',
  '{0} could not convert the recording; {1}.': '{0} 没能转换这段录音；{1}。',
  'The transcription server {0} answered with no text; {1}.': '转写服务器 {0} 没有返回文字；{1}。',
  'The recording is over {0} MB; send a shorter one.': '录音超过了 {0} MB；请发一段短一些的。',
  'send Ogg, WAV, FLAC, MP3, M4A or WebM': '请发送 Ogg、WAV、FLAC、MP3、M4A 或 WebM',
  'The recording is empty or in an unknown format; {0}.': '录音是空的，或格式未知；{0}。',
  '{0} is not set; export it, with your key for {1}.':
    '没有设置 {0}；请设置这个环境变量，值为你在 {1} 的密钥。',
  'set engine.transcription.url in config.json': '请在 config.json 里设置 engine.transcription.url',
  'No transcription server is configured; {0}.': '没有配置转写服务器；{0}。',
  failed: '失败了',
};
