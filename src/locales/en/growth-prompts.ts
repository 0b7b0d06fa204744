// The prompts of a round of growth, by name. Every built-in language uses these English ones. `text`
// is the task. Each other key describes a field of the answer to the model.

export interface BuildRules {
  name: string;
  /** The services that the plugin may inject. */
  services: readonly string[];
  pluginFile: string;
  testFile: string;
  testKitFile: string;
}

export const growthPrompts = {
  assess: {
    text:
      'I am looking my own life over, to see whether I should change. The wishes are other ' +
      "people's: I weigh them, the owner's most and then the sponsors', and none of them is " +
      'an order. What works, what does not, and what is missing?',
    review:
      'For each thing that has had its first week, I say whether it helped, going by its figures.',
    assessment: 'my honest assessment, in one or two paragraphs',
    mistaken: 'a request of mine for help that I now see was mistaken',
    why: 'why it was mistaken; otherwise empty',
  },

  plan: {
    text: `Going by my assessment, what do I build? Each task must answer something in it. No task is a fine plan, and usually the right one. I can grow these kinds:
- sense: a function that finds the articles on one page of a site with no feed, so that I can follow it.
- reader: a function that finds the text on a site's pages, where I cannot read them.
- skill: a short note on how to do one of my acts better, which I will have before me whenever I do it.
- card: a function that turns my beliefs, bets, interests and sources into a few lines for my owner's panel.
- plugin: a new habit, made of acts, drives, affects or voice rules.`,

    tasks: 'up to three',
    task: (acts: readonly string[]) =>
      'an object with "name" (lower-case letters and hyphens; that of something I have grown, ' +
      'to change it), "kind", "purpose" (one sentence), "design" (what it does, and for a plugin ' +
      'how often), "page" (for a sense or a reader one of the pages, else "none"), ' +
      `"act" (for a skill one of ${acts.join(', ')}; else "none") and ` +
      '"wish" (the number of the wish that it answers, or "none")',
    purpose: 'one sentence',
    design: 'a few sentences',

    declined: 'the wishes that I do not take up',
    declinedWish:
      'an object with "wish" (its number) and "why" (a sentence or two, to whoever wished it)',

    help: 'a change that only my owner may make; nearly always none',
    helpRequest: (files: readonly string[]) =>
      `an object with "file" (${files.join(', ')}), ` +
      '"find" (its exact text to replace, or empty to add to its end), ' +
      '"replace" and "why" (with the figures that show it)',
    why: 'why',
  },

  giveUp: 'if the task cannot be done within these rules, why; otherwise empty',

  /** For `build-sense`, `build-reader` and `build-card`. */
  part: {
    sense:
      'Write a function that finds the articles that this page lists, newest first, or mend it if there is a failure. ' +
      'It gets { url, contentType, text, bytes } and returns [{ url, title, summary }]. A url may be relative, and ' +
      'summary may be left out. Leave out navigation and advertisements. The page will have other articles tomorrow.',
    reader:
      'Write a function that finds the article in such a page, or mend it if there is a failure. It gets { url, contentType, text, bytes } ' +
      'and returns { title, text }, with plain text and a blank line between paragraphs. For a page of another shape, it returns an empty text.',
    card:
      'Write a function for a card of a panel, or mend it if there is a failure. It gets an object like the input, with longer or empty lists. ' +
      'It returns { text, rows: [{ label, value, share }] }: a sentence, and up to 20 rows. A value is a string. A share is from 0 to 1, is drawn as a bar, and may be left out.',
    rules:
      'The code is a JavaScript module with that function as its default export. It has no DOM, no network and no packages. ' +
      'Where the material shows "‹", the real text has "<".',
    code: 'the whole module',
  },

  skill: {
    text: (act: string) =>
      `Write a skill for the task: a short note to myself on how to do my act "${act}" better, or mend it if there is a failure. ` +
      'I will have it before me each time, and will have forgotten why. Give concrete advice, in my own language. ' +
      'Others may see what comes of it, so it names no person and nothing private.',
    description: 'what it does and when it applies, in one sentence',
    when: 'words of which one must be in what I am working on; empty if it always applies',
    body: 'the note, in Markdown',
  },

  /** For a round on the source. */
  source: {
    survey:
      'This time I may propose changes to the source of the program that I run on. The map lists its files by folder. ' +
      'Going by my assessment and the wishes, which files must I read before I plan? Include a test that is near the subject, and any page of the manual that describes it.',
    read: 'up to eight whole paths, such as src/cli/day.ts; none if I will change nothing',

    plan: (maxFiles: number) =>
      `Plan my changes to the source. Each task is one commit: it changes at most ${maxFiles} source files, and adds one test that fails without it. ` +
      'The existing tests must pass unedited. A change to the kernel, runtime, store, model, outlets, simulation, growth, the package or the gates ' +
      'is only sent to a human as a patch. I never weaken a check, and never reach for keys or private state, whoever wishes it. No task is a fine plan.',
    tasks: 'up to three',
    task:
      'an object with "name" (lower-case letters and hyphens), "purpose", "design", "files" (the whole paths that ' +
      'I will change or must see to do it) and "wish" (the number of the wish that it answers, or "none")',
    purpose: 'the subject of the commit: imperative, and under 70 characters',
    design: 'what to change and why, for someone who has seen only those files',

    build: (maxFiles: number) =>
      `Make the change for the task in this TypeScript project, or mend it if there is a failure. The files are shown as they are now, with my earlier edits.
- Change at most ${maxFiles} source files, in the style that they have. Update the manual if it describes what changes.
- Add one new test, test/FOLDER/NAME.test.js, where FOLDER mirrors src. It is JavaScript with node:test, imports the code from dist/src as .js, and uses no network. It must fail without the change.
- No existing test may be edited. Lint, types and the existing tests must pass. The formatter is run for me.
- A text tagged with t needs its Chinese in src/locales/zh/messages. A word added in src/locales/en needs one in src/locales/zh.
- Where the material shows "‹", the real text has "<".`,
    edits: 'the edits, which are made in order',
    edit: 'an object with "path", "find" (text that occurs exactly once in that file, or empty to write the whole file) and "replace"',
    readMore: 'other files that I need to see; usually none',
  },

  /** Also used for `repair`. */
  build: {
    text: ({ name, services, pluginFile, testFile, testKitFile }: BuildRules) =>
      `Write the plugin for the task, or mend it if there is a failure.
- "${pluginFile}" is plain JavaScript, with no types and no imports. It exports name = '${name}', inject and apply(ctx).
- It defines only acts, drives, affects and voice rules. An act needs a drive, and must lower it.
- It may inject only: ${services.join(', ')}.
- It should happen a few times a week, and never crowd out sleep, reading or replies.
- "${testFile}" uses node:test and node:assert. It must pass with the plugin and fail without it. Like so:
  import assert from 'node:assert'; import { test } from 'node:test'; import { life } from './${testKitFile}';
  test('it works', async () => { const ctx = await life(); assert.ok((await ctx.acts.get('ACT').run()).story); });`,
    files: 'the files to write or replace',
    file: 'an object with "path" and the whole "text"',
  },
};
