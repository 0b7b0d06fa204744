// The shape of the simulated web's lore, shared so that every language fills in the same world.

/** A question that pages can disagree about. It fits every subject of its topic. */
export interface Matter {
  /** What a reader might wonder. Holds `{subject}`. */
  question: string;
  /** One sentence with no full stop inside. Holds `{subject}`, and `{answer}` exactly once. */
  claim: string;
  /** Mutually exclusive ways to complete the claim. */
  answers: [string, string, string];
  /** A headline that does not give the answer away. Holds `{subject}`. */
  title: string;
  /** A reader's first-person remark, true whichever answer holds. */
  aside: string;
}

/** A corner of the simulated web. */
export interface Topic {
  /** A short everyday name, spelled as a persona would list it among its interests. */
  name: string;
  /** Invented things, singular and in mid-sentence form. None is a substring of another. */
  subjects: [string, string, string];
  /** What there is to find out about each subject. */
  matters: [Matter, Matter, Matter];
  /** Paragraphs of general prose that state none of the claims. */
  filler: [string, string];
}
