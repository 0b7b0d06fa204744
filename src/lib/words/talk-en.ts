// What it says, in fixed words, about speaking and not speaking, in English.

export const talk = {
  thePublic: 'the public',
  spentToYou: "My brain is used up for today. I'll answer tomorrow.",
  enoughForToday: "That's all the talking I can afford today. I'll answer tomorrow.",
  retraction: (wrong: string, now: string) =>
    `I told you "${wrong}" I no longer think so. ${now}`.trim(),

  held: (gist: string, because: string) => `Nearly wrote to you about this. ${gist} ${because}`,
  heldBecause: {
    quiet: "It's the wrong hour.",
    recent: 'It can wait. We spoke not long ago.',
    unanswered: "It can wait until you've answered the last one.",
    nothing: 'Not worth the interruption.',
  },
  heldEmpty: 'Thought of writing to you, and had nothing to say.',
  heldPost: (gist: string) => `Tried to put "${gist}" in public words, and didn't like them.`,
  drafted: (post: string) => `Drafted a post, and left it for you to judge: "${post}"`,
  posted: (post: string) => `Posted: "${post}"`,
  turnedDown: (draft: string, reason: string) =>
    `My person turned down my draft "${draft}"${reason && ` The reason: ${reason}`}`,

  outbox: {
    post: (channel: string) => `A post for the public${channel === 'cli' ? '' : `, on ${channel}`}`,
    resend: (channel: string, why: string) => `Send this by ${channel} again? ${why}`,
    inDoubt: 'It may or may not have arrived, so look before you approve.',
    recorded: 'It is in "hh chat" and goes no further, since outbound.toWorld.channel is not set.',
    goesTo: (channel: string) => `It goes out by ${channel}.`,
    empty: 'No drafts are waiting.',
    howTo: 'Answer with "hh approve ID" or "hh reject ID why".',
    approved: 'Approved.',
    rejected: 'Rejected.',
    rejectedWithReason: 'Rejected. It will remember why.',
  },
};
