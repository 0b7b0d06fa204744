// The Chinese words with which `hh init` imports a persona and sets a channel up.
import type { Locale } from '../types.ts';

export const init: Locale['init'] = {
  card: {
    user: '对方',
    you: '你',
    identity: (name) => `我是${name}。下面的描述不管用的是“我”“你”还是我的名字，写的都是我。`,
    scenario: '背景：',
    samples: '我说话的样子：',
  },

  workspaceLabels: {
    name: ['名字', '名称', '姓名'],
    creature: ['物种', '生物'],
    vibe: ['气质', '风格'],
    ownerNickname: ['称呼'],
    ownerName: ['名字', '姓名'],
  },

  channels: {
    heading: (channel) => `接入 ${channel}：`,
    telegram: [
      '在 Telegram 里给 @BotFather 发 /newbot，起个名字。',
      '把它给的 token 设为环境变量 TELEGRAM_BOT_TOKEN。',
    ],
    matrix: [
      '在这台服务器上给机器人注册一个账号，并用它登录。',
      '把它的访问令牌设为环境变量 MATRIX_TOKEN。Element 里在“设置 → 帮助及关于”。',
      '不要退出这次登录，否则令牌会失效。',
      '用你自己的账号，邀请机器人进一个不加密的房间。',
    ],
    discord: [
      '在 https://discord.com/developers/applications 新建一个应用。',
      '在 Bot 页打开 Message Content Intent，重置 token，把它设为环境变量 DISCORD_BOT_TOKEN。',
      '在 OAuth2 页生成 scope 为 bot 的链接，把机器人加进你所在的服务器。',
    ],
    onebot: (server, listener) => [
      '在 NapCat 等 OneBot 11 服务端登录机器人的 QQ 号，并把它加为你的好友。',
      `新建一个 HTTP 服务器，地址是 ${server}，把它的 token 设为环境变量 ONEBOT_TOKEN。`,
      `再新建一个 HTTP 客户端，上报到 ${listener}，把它的 token（签名密钥）设为 ONEBOT_SECRET。`,
      '如果服务端在容器里或另一台机器上，还要设置 "plugins.onebot.host"。',
    ],
    ntfy: (address) => [
      `在 ntfy 应用里订阅 ${address}`,
      '知道这个地址的人都能看到消息，请不要告诉别人。',
      '如果服务器要求登录，把访问令牌设为环境变量 NTFY_TOKEN。',
    ],
    sendCode: (minutes) => `运行 "hh run" 之后，在 ${minutes} 分钟内把这个配对码私聊发给机器人：`,
    newCode: '只能用一次。"hh pair" 可以生成新的。',
    hasOwner: (channel) => `它在 ${channel} 上已经认得你了。要换账号，用 "hh pair" 生成配对码。`,
  },
};
