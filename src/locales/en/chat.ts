// The fixed words in a chat app: pairing, commands, drafts, and what could not be taken in.

export const chat = {
  paired: {
    owner: (name: string) =>
      `Paired. I'm ${name}, and I'll know you here from now on. Just write. /help lists the commands.`,
    guest: (name: string) => `Paired. I'm ${name}, and you're my guest. Just write.`,
  },
  replacesOwner: '(This account takes the place of the one that was my person on this app.)',
  alreadyPaired: "You're already paired, so I left that code unused.",
  askForCode: 'Send me your pairing code. My person makes one with "hh pair".',
  wrongCode: 'That code is wrong, used or too old. "hh pair" makes a new one.',
  encrypted: "I can't read encrypted messages. Please write to me in a room without encryption.",
  notTaken: (why: string) => `I couldn't take that message. ${why}`,

  help: {
    owner:
      '/status: how I am, and anything that is wrong\n' +
      '/day: my day so far\n' +
      "/quiet: I won't write first for a day. Also /quiet 7, /quiet off\n" +
      '/again: I answer your last message once more\n' +
      '/approve ID, /reject ID why: decide on a draft\n' +
      '/join, /leave: in a group, whether I listen there',
    others:
      '/status: whether I am awake\n' +
      "/quiet: I won't write first for a day. Also /quiet 7, /quiet off\n" +
      '/again: I answer the last message once more',
  },
  quietUsage: (maxDays: number) => `Send /quiet, /quiet with 1 to ${maxDays} days, or /quiet off.`,
  nothingAgain: "My last message wasn't an answer, so there's nothing to answer again.",
  stillToAnswer: 'I still have a message of yours to answer first.',
  noSuchCommand: "I don't know that command. /help lists them.",
  sendInGroup: 'Send that in the group itself.',
  onlyForOwner: 'That command is only for my person, in a private chat.',
  onlyInGroup: 'That command is only for my person, in a group.',
  joined: (name: string) =>
    `I'm ${name}, a program. I'll follow the talk here and keep the latest of it. I answer if you mention me or reply to me.`,
  left: "I've stopped listening here.",
  listedInConfig: (app: string) =>
    `config.json lists this group. Take it out of "plugins.${app}.groups", and restart.`,

  approve: 'Approve',
  reject: 'Reject',
  howToDecide: (id: string) => `Send "/approve ${id}", or "/reject ${id}" and why.`,
  approved: 'Approved.',
  rejected: 'Rejected.',
  noSuchDraft: 'No such draft is waiting. /status lists those that are.',

  /** For the owner, after a failure. */
  fixes: {
    pdf: 'To read PDFs, add "plugins": {"pdf": {}} to config.json, and install pdftotext.',
    images: 'Choose a model that does, or set "engine.images" to true if this one does.',
    voice: 'Set "engine.transcription" in config.json: docs/CHANNELS.md shows how.',
  },

  /** Added to an answer. `what` is the kind of attachment, with its name. */
  failures: {
    'too-large': (what: string, megabytes: number) =>
      `(I couldn't take the ${what}: my limit is ${megabytes} MB.)`,
    'too-many': () =>
      "(That was more attachments than I can take at once, so I haven't seen them all.)",
    download: (what: string) => `(I couldn't download the ${what}.)`,
    unsupported: (what: string) =>
      `(I got the ${what}, but can't open it. I take pictures, voice notes and documents.)`,
    unreadable: (what: string) => `(I couldn't make out the ${what}.)`,
    'no-images': () => "(I can't see pictures: my model doesn't take them.)",
    'no-transcription': () => "(I can't listen to recordings yet.)",
  },
};
