// The English words with which `hh init` imports a persona.

export const init = {
  /** Written into a persona that is made from a character card. */
  card: {
    /** Replaces {{user}} if the owner's name is not known. */
    user: 'my person',
    scenario: 'The setting:',
    samples: 'Samples of how I talk:',
  },

  /** The labels of the bullets in an OpenClaw workspace, in lower case. */
  workspaceLabels: {
    name: ['name'],
    creature: ['creature'],
    vibe: ['vibe'],
    ownerNickname: ['what to call them'],
    ownerName: ['name'],
  },
};
