// The words and prompts for the notes in a followed folder, in English.

export const folders = {
  opened: (title: string) => `Read your note "${title}".`,
  openedAgain: (title: string) => `Read your note "${title}" again, since it has changed.`,
  noticed: (title: string, how: string) => `Something I read bears on your note "${title}". ${how}`,

  /** Episodes, and a line of a prompt. */
  learned: (title: string, found: string) => `From my person's note "${title}": ${found}`,
  bearing: (title: string, how: string) => `This bears on my person's note "${title}": ${how}`,
  excerpt: (title: string, date: string, text: string) =>
    `"${title}", as I read it on ${date}: ${text}`,
};

export const folderPrompts = {
  read_note: {
    text:
      'My person lets me read their folder of notes, and I have just read this one. They may have ' +
      'written it, or only saved it. What does it say? If a part is newly added, that part matters most.',
    found:
      'what the note says, with its names, dates and figures, in one or two sentences of my own',
    story:
      'for the record of my day, after the title: what struck me in it, in one or two short ' +
      'sentences in my own voice, calling my person "you"',
  },

  compare_note: {
    text:
      "This is one of my person's own notes, and something that I found on the web. Does what I found " +
      'answer, contradict, update or really add to the note? Sharing a subject or a few words is not enough.',
    bears: 'whether it bears on the note',
    how: 'if so: what I found, and what it means for the note, in one or two sentences; else empty',
  },
};
