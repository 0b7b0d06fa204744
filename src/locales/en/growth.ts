// What the story, the outbox and the panel say about growth, in English.

export const growth = {
  /** The word before growth's lines in the story. */
  label: 'grow',
  /** The story line of the `grow` act, by the reason for the round. */
  started: {
    wish: 'Someone has wished for something. Went off to see whether I can grow it.',
    review: 'Something that I grew has had its first week. Went off to see whether it helped.',
    lessons: 'I keep learning the same sort of thing. Went off to see whether I can grow past it.',
    failure: 'Something in me keeps failing. Went off to look at it.',
    need: 'I have a need that nothing meets. Went off to see what I could grow.',
  },

  /** For the reply prompt. */
  wishKind: 'my owner wishes that I could do something that I cannot, or did something better',
  wishToFollow: (address: string) => `Follow ${address} , which has no feed.`,
  yourWish: (about: string, whatNext: string) => `Your wish: ${about}. ${whatNext}`,
  wishTaken: "I'll see in my next round of growth whether I can grow that.",
  wishKept: 'I have kept that as a wish. Run "hh evolve", and I\'ll see whether I can grow it.',
  hasSense: 'I already follow it, through a sense that I grew.',
  onlyOwnerWishes: 'Only my owner can wish that of me here.',
  /** Ends the task of a prompt that has a skill. */
  followSkills: 'The notes in my-skills say how I do this well. I follow them where they fit.',

  /** The titles of drafts, by kind. */
  offers: {
    plugin: (name: string) =>
      `Install the plugin "${name}"? It passed its gates in a sandbox, but once installed ` +
      "it runs with the daemon's full rights. Read it first.",
    sense: (name: string) =>
      `Install the sense "${name}"? Its code runs only in the sandbox. What it reads there is public.`,
    reader: (name: string) => `Install the reader "${name}"? Its code runs only in the sandbox.`,
    card: (name: string) =>
      `Add the card "${name}" to the panel? Its code runs only in the sandbox.`,
    skill: (name: string) =>
      `Adopt the skill "${name}"? Its words go into prompts whose results may be public.`,
  },
  offerBranch: (branch: string) =>
    `A change to the harness, on the branch ${branch}. A model wrote it. Read it before you run it.`,
  mergeItYourself: (branch: string) => `Nothing was merged. To take it: git merge ${branch}`,
  offerRemoval: (name: string) => `Remove "${name}"? By its figures, it did not help.`,
  removed: (name: string, version: number) => `Version ${version} of "${name}" no longer runs.`,
  installed: (name: string, version: number) =>
    `Version ${version} of "${name}" is installed. "hh evolve --rollback ${name}" undoes that.`,
  grew: (name: string, purpose: string) => `Grew something new, "${name}". ${purpose}`,
  rolledBack: (name: string) => `Took back my latest "${name}".`,
  /** The reasons for a rollback. */
  byOwner: 'the owner rolled it back',
  didNotHelp: 'it did not help',
  keptFailing: 'it kept failing',

  helpWanted: (file: string) => `Help wanted: a change to ${file}, which it may not make itself`,
  applyItYourself:
    'Nothing was changed: that file is yours. Apply the patch with "patch -p1", from your home or the checkout.',
  withdrew: (why: string) => `Took back a request for help. ${why}`,
  outdated: 'The file has changed, and my patch no longer fits it.',

  review: {
    line: (name: string, figures: readonly string[], verdict: string) =>
      `"${name}" since it was installed: ${figures.join(', ')}. ${verdict}`,
    figures: {
      steps: 'steps',
      failed: 'failed',
      prompts: 'prompts that had it',
      scoreBefore: "its act's score in the week before",
      scoreAfter: 'and since',
      leads: 'leads',
      pages: 'pages read',
      worth: 'their worth out of 10',
    } as Record<string, string>,
    helped: 'It earns its place.',
    didNot: 'It did not help.',
    unknown: 'These figures cannot tell whether it helped.',
  },

  /** What it says on a repository's issues. */
  issues: {
    answerTitle: (issue: string) => `An answer on ${issue}`,
    openTitle: (source: string) => `A new issue, by ${source}. Its first line is the title`,
    closeTitle: (issue: string) => `Close ${issue}, with this comment`,
    outcomes: {
      offered: 'I took this up. What I built passed its checks, and waits for my owner.',
      installed: 'I took this up. What I built passed its checks, and is in use.',
      committed: 'I took this up. The change passed its checks, and waits for review on a branch.',
      asked: 'I took this up. It needs a file that I may not change, so a human has my patch.',
      reverted: "I took this up, and couldn't get it through my checks. Nothing has changed.",
    },
    declined: 'I have read this, and am not taking it up.',
    mistaken: 'I was wrong to ask for this.',
    signature: (name: string) => `(${name}, a program)`,
  },

  /** The sentences of a round's summary. */
  outcomes: {
    offered: (name: string) => `Built "${name}", and left it for you to judge.`,
    installed: (name: string) => `Built "${name}", and took it on.`,
    committed: (name: string) => `Made the change "${name}" on a branch, for you to judge.`,
    asked: (name: string) => `Wrote a patch for "${name}", which only a human may apply.`,
    reverted: (name: string) => `Tried to build "${name}", and couldn't.`,
  },
  askedForHelp: 'Asked for help with something beyond me.',
  nothingToDo: 'Looked myself over, and found nothing to change.',
  stopped: 'The round ended early.',
  unfinished: 'This round is still going, or was cut short.',

  /** The panel's card. */
  title: 'Growth',
  version: (running?: number): string => (running ? `version ${running}` : 'rolled back'),
  nothingGrown: 'Nothing grown yet. "hh evolve" lets it try.',
};
