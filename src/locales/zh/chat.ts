// The fixed words in a chat app, in Chinese.
import type { Locale } from '../types.ts';

export const chat: Locale['chat'] = {
  paired: {
    owner: (name) =>
      `配对好了。我是${name}，以后在这儿就认得你了。直接说话就行，/help 可以看命令。`,
    guest: (name) => `配对好了。我是${name}，你是我的客人。直接说话就行。`,
  },
  replacesOwner: '（在这个软件上，这个账号取代了原来那个。）',
  alreadyPaired: '你已经配对过了，这个配对码我没用掉。',
  askForCode: '把配对码发给我吧。我的人用 "hh pair" 可以生成一个。',
  wrongCode: '这个配对码不对，或者已经用过、过期了。用 "hh pair" 可以生成新的。',
  encrypted: '我读不了加密的消息。请在没有加密的房间里跟我说。',
  notTaken: (why) => `这条消息我没能收下。${why}`,

  help: {
    owner:
      '/status：我现在怎么样，有没有出问题\n' +
      '/day：我今天到现在的经过\n' +
      '/quiet：一天之内我不先开口。也可以 /quiet 7、/quiet off\n' +
      '/again：把你上一条消息重新回答一次\n' +
      '/approve ID、/reject ID 理由：决定一份草稿\n' +
      '/join、/leave：在群里发，决定我听不听这个群',
    others:
      '/status：我醒着还是睡着\n' +
      '/quiet：一天之内我不先开口。也可以 /quiet 7、/quiet off\n' +
      '/again：把上一条消息重新回答一次',
  },
  quietUsage: (maxDays) => `请发 /quiet，或者 /quiet 加天数（1 到 ${maxDays}），或者 /quiet off。`,
  nothingAgain: '我的上一条不是回答，没有可以重答的。',
  stillToAnswer: '你还有消息我没回，先回那条。',
  noSuchCommand: '没有这个命令。/help 会列出所有命令。',
  sendInGroup: '这个命令要在群里发。',
  onlyForOwner: '这个命令只有我的人在私聊里能用。',
  onlyInGroup: '这个命令只有我的人在群里能用。',
  joined: (name) =>
    `我是${name}，一个程序。我会听着这里的聊天，留下最近的一些。@我或者回复我，我就答。`,
  left: '我不再听这个群了。',
  listedInConfig: (app) =>
    `config.json 里列着这个群。请把它从 "plugins.${app}.groups" 里去掉，再重启。`,

  approve: '同意',
  reject: '不同意',
  howToDecide: (id) => `回复 "/approve ${id}"，或者 "/reject ${id}" 加上理由。`,
  approved: '同意了。',
  rejected: '退回了。',
  noSuchDraft: '没有这份草稿在等。/status 会列出在等的。',

  fixes: {
    pdf: '要读 PDF，请在 config.json 里加上 "plugins": {"pdf": {}}，并安装 pdftotext。',
    images: '请换一个能看图的模型；如果它其实能看，就把 "engine.images" 设为 true。',
    voice: '请在 config.json 里设置 "engine.transcription"，做法见 docs/CHANNELS.md。',
  },

  failures: {
    'too-large': (what, megabytes) => `（这个${what}我收不下：上限是 ${megabytes} MB。）`,
    'too-many': () => '（附件太多，我一次收不下，没有全看到。）',
    download: (what) => `（这个${what}我没下载下来。）`,
    unsupported: (what) => `（我知道你发了${what}，但这种我打不开。）`,
    unreadable: (what) => `（这个${what}我没能看明白。）`,
    'no-images': () => '（我看不了图片：我的模型不支持。）',
    'no-transcription': () => '（我还听不了语音。）',
  },
};
