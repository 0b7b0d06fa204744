// What "hh --help" says of each command and flag, in Chinese.
import type { Help } from '../cli.ts';

const AS_GUEST = '以客人而不是主人的身份说话';
const AS_LISTENER = '只显示这位客人（或 "public"）可以听到的内容';

export const help: Help = {
  usage: '用法：',
  footer: '每条命令都有 --help。',

  flags: {
    host: '面板监听的地址，如 0.0.0.0 表示整个局域网',
    origin: '访问面板时所用的地址，如反向代理的地址',
    home: '配置、人设和状态所在的目录（默认依次为 HH_HOME、代码仓库、~/.human-harness）',
    help: '显示本帮助',
    json: '输出 JSON',
    dry: '查看最近一次模拟',
  },

  commands: {
    run: {
      about: '运行智能体，并打印它的故事',
      flags: {
        steps: '连续执行 N 步后退出；如果它在睡觉，先叫醒',
        trace: '同时打印运行记录',
        watchdog: '插件阻塞进程达到该秒数时结束进程，和作为服务运行时一样',
        'or-dry': '如果还没有配置模型，就改为模拟一天',
        serve: '在同一个进程里同时启动面板',
        port: '面板的端口，默认是 7666',
      },
    },
    dry: {
      about: '模拟运行 n 步或一天：不联网，不产生费用',
      flags: {
        days: '模拟 N 天；如果先走完 n 步，就提前结束',
        seed: '种子和开始时间相同，模拟的结果就相同',
        start: '开始时间（默认是它今天起床的时间）',
        owner: '模拟的主人：quiet（默认）、talkative 或 silent',
        backend: '使用真实的模型，会产生真实的费用',
      },
    },
    say: {
      about: '给它发一条消息',
      flags: {
        as: AS_GUEST,
        attach: '附上图片、录音或文档；可以重复使用',
        again: '删除上一个回答，让它重新回答你的上一条消息',
        edit: '同上，并用 TEXT 替换你的上一条消息',
      },
    },
    ask: {
      about: '发送消息或管道输入，只打印回答',
      flags: {
        as: AS_GUEST,
        timeout: '等待这么多秒后以退出码 4 结束（默认 120）。它在睡觉时退出码是 3',
      },
    },
    mcp: {
      about: '通过标准输入输出，为 MCP 客户端提供服务',
      flags: { as: '客户端只能看到这位客人可以看到的内容' },
    },
    pair: {
      about: '生成配对码，用来配对你在聊天软件里的账号',
      flags: { guest: '为客人生成配对码', list: '列出已配对的账号' },
    },
    unpair: { about: '不再接收某个已配对的账号或群的消息' },
    chat: { about: '显示全部对话；在终端里还可以输入', flags: { as: AS_GUEST } },
    watch: { about: '持续显示它说的话' },
    intentions: {
      about: '它答应要做的事：提醒、要读的链接、要查的问题、要问起的事',
      flags: { all: '也显示已完成和已取消的' },
    },
    follow: {
      about: '关注订阅源、网站、OPML 文件、文件夹或话题；不带参数则列出关注的内容',
      flags: { private: '不让客人知道，也不用于公开发帖', topic: '把 WHAT 当作话题' },
    },
    unfollow: { about: '按地址、路径、标题或 id 取消关注' },
    outbox: { about: '等你审批的草稿；edit 后面跟新的文字，不跟则打开 $EDITOR' },
    approve: { about: '原样发送一份草稿' },
    reject: { about: '拒绝一份草稿；它会记住理由，用于以后的草稿' },
    serve: { about: '启动面板，地址是 127.0.0.1:7666' },
    day: { about: '某一天的故事，从起床到下一次起床' },
    status: { about: '它现在的作息、精力、心情和需求，以及等你处理的事' },
    journal: { about: '日记：最近一天的，或指定一天的' },
    self: { about: '它的自述和它做过的修改；也可以撤销一条修改' },
    notes: { about: '列出它的笔记；或按编号、标题里的词显示其中一篇' },
    week: {
      about: '它的本周来信：学到了什么，哪里错了，什么值得读',
      flags: { fresh: '重新写一封，即使七天内已经写过' },
    },
    export: { about: '把笔记、看法、疑问、日记和来源导出为 Markdown 库' },
    publish: {
      about: '把它的公开日志写成带订阅源的静态网站',
      flags: { url: '网站将来的地址，用于订阅源里的链接' },
    },
    mind: { about: '它的看法和疑问，以及它信任哪些网站', flags: { all: '显示全部条目' } },
    why: { about: '解释它为什么做了上一件事、读某个页面、持某个看法、发某条消息或草稿' },
    recall: {
      about: '搜索它的记忆',
      flags: { limit: '显示多少条（默认 10）', as: AS_LISTENER },
    },
    forget: {
      about: '从所有状态文件中彻底删除某项内容，以及由它而来的一切',
      flags: {
        matching: '删除含有这段文字的所有内容；先列出并请你确认',
        guest: '删除某位客人的一切；同样先请你确认',
        yes: '不再询问',
        preview: '只列出将被删除的内容',
      },
    },
    about: {
      about: '它记下的关于你或某位客人的事，并注明出处',
      flags: { as: '和 "add" 一起用：这件事是关于这位客人的' },
    },
    prompt: { about: '模型收到的人设提示词', flags: { as: AS_LISTENER } },
    trace: { about: '最近 n 行运行记录（默认 20）' },
    calls: { about: '完整显示最近 n 次模型请求和回答（默认 3）' },
    cost: { about: '按日期、行为和模型列出费用', flags: { days: '统计最近多少天（默认 7）' } },
    plugins: { about: '列出已加载、等待中和失败的插件；也可以新建插件，或运行它的测试' },
    read: { about: '显示它读到的网页内容，或者不读的原因' },
    evolve: {
      about: '进行一轮成长，它可能会给自己写一种感官、一条技能或一个插件',
      flags: {
        request: '只为下一轮保存一条请求',
        list: '只列出它写的插件、各个版本和各轮记录',
        rollback: '只把长出的某样东西恢复到上一个版本；如果只有一个版本，就移除',
        source:
          '修改 hh 的源代码，生成一个 git 分支；和 --request 一起用，则为此保存一条公开的请求',
        checkout: '--source 使用的 git 检出目录；默认是正在运行的这一份',
        'if-wished': '只在有未处理的请求时才进行这一轮',
      },
    },
    init: {
      about: '选择或导入人设、模型和聊天渠道；在终端里会逐项询问',
      flags: {
        from: '导入角色卡（JSON、PNG 或 .charx）、世界书、SillyTavern 聊天记录、人设文件夹或 OpenClaw 工作区',
        owner: '你的名字',
        provider: '例如 openai、gemini、deepseek、qwen、kimi、glm、lmstudio 或 openrouter-cn',
        backend: 'openrouter、ollama、openai、claude-cli、manual 或 offline',
        model: '使用的模型',
        'base-url': '模型服务的地址',
        price: '模型的价格，单位是美元每百万 token；免费则写 "free"',
        channel: '它在哪里和你说话：telegram、matrix、discord、onebot、ntfy 或 cli',
        'channel-url': '渠道的服务器：Matrix 的 homeserver，或 OneBot、ntfy 的服务器',
        yes: '不询问任何问题',
      },
    },
    config: {
      about: '列出各项设置及其含义，或读取、修改其中一项',
      flags: { schema: '打印 JSON Schema 的地址，供编辑器使用' },
    },
    doctor: {
      about: '检查配置，并给出每个问题的解决办法',
      flags: { call: '再对每个模型做一次小调用，会产生费用' },
    },
    service: {
      about: '生成让它持续运行的 systemd 或 launchd 服务文件',
      flags: {
        systemd: '生成 Linux 用的，不论本机是什么系统',
        launchd: '生成 macOS 用的',
        actions: '改为生成 GitHub 工作流，每八小时运行一次 hh evolve --source',
      },
    },
    backup: { about: '把状态、人设、配置和插件备份成一个文件' },
    restore: { about: '把备份恢复到一个还没有状态的主目录' },
    reset: { about: '先备份，再清空状态；人设和配置保留', flags: { yes: '确认执行' } },
  },
};
