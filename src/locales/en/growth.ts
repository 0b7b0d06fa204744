// What the story, the outbox and the panel say about growth, in English.

export const growth = {
  /** The word before growth's lines in the story. */
  label: 'grow',
  /** The story line of the `grow` act, by the reason for the round. */
  started: {
    wish: 'Someone has wished for something. Went off to see whether I can grow it.',
    lessons: 'I keep learning the same sort of thing. Went off to see whether I can grow past it.',
    failure: 'Something in me keeps failing. Went off to look at it.',
    need: 'I have a need that nothing meets. Went off to see what I could grow.',
  },

  offer: (name: string) =>
    `Install the plugin "${name}"? It passed its gates in a sandbox, but once installed ` +
    "it runs with the daemon's full rights. Read it first.",
  installed: (name: string, version: number) =>
    `Version ${version} of "${name}" is installed. "hh evolve --rollback ${name}" takes it out.`,
  grew: (name: string, purpose: string) => `Grew something new, "${name}". ${purpose}`,
  rolledBack: (name: string) => `Took back my latest "${name}".`,
  /** The reasons for a rollback. */
  byOwner: 'the owner rolled it back',
  keptFailing: 'it kept failing',

  helpWanted: (file: string) => `Help wanted: a change to ${file}, which it may not make itself`,
  applyItYourself:
    'Nothing was changed: that file is yours. Apply the patch from your home with "patch -p1".',
  withdrew: (why: string) => `Took back a request for help. ${why}`,
  outdated: 'The file has changed, and my patch no longer fits it.',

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
