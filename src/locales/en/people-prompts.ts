// The prompts by which the agent learns, portrays and forgets what it knows of a person.

export const peoplePrompts = {
  /** After a reply that learned something. */
  facts: {
    text: (date: string) =>
      `A person wrote me the message at the end on ${date}. I note what it tells of them and their life ` +
      'that is worth knowing in a month, as separate facts, in their language. I note only what they say, ' +
      'and nothing that the numbered facts already have.',
    facts: 'the new facts; empty if there are none',
    fact: 'one short sentence that stands alone, such as "Their sister Ana lives in Porto", with a date in place of words like "tomorrow"',
    kind: '"name" for their own, "health" for an allergy or a condition, "people" for who a person or pet in their life is',
    date: 'YYYY-MM-DD if it happens on a known day, MM-DD for a birthday, or else empty',
    replaces: 'the numbered fact that was true, and that this one ends',
    wrong: 'the numbered facts that they say were never true; usually none',
    nothingNew: 'true only if the message tells nothing new that is worth knowing',
  },

  /** portray */
  portrait: {
    text:
      'I am falling asleep, and thinking of a person I know. I bring my portrait of them up to date, from the ' +
      'facts above alone. Then, for each new fact, I think of the other words by which they may bring it up.',
    portrait:
      'who they are, who and what matters to them, and what is going on in their life, in two to four plain sentences',
    words: 'one entry for each numbered new fact',
    fact: 'its number',
    otherWords:
      'four to eight synonyms, broader terms and everyday names for its subject, which the fact does not use',
  },

  /** After a reply to a message that asks for something to be forgotten. */
  forget: {
    text:
      'A person wrote me the message at the end. If they want me to forget something that they told me, ' +
      'which of the numbered things tell of it? I will ask them before I erase anything.',
    erase: 'the numbers of all that tell of it; empty if they want nothing erased',
  },
};
