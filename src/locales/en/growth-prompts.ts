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
    assessment: 'my honest assessment, in one or two paragraphs',
    mistaken: 'a request of mine for help that I now see was mistaken',
    why: 'why it was mistaken; otherwise empty',
  },

  plan: {
    text:
      'I can change myself only by writing a small plugin that adds acts, drives, affects or ' +
      'voice rules. Going by my assessment, what do I build? Each task must answer something ' +
      'in it. No task is a fine plan, and usually the right one.',

    tasks: 'up to three',
    task:
      'an object with "name" (lower-case letters and hyphens; that of a plugin I have grown, ' +
      'to change it), "purpose" (one sentence) and "design" (what it defines, and how often ' +
      'that should happen)',
    purpose: 'one sentence',
    design: 'a few sentences',

    help: 'a change that only my owner may make; nearly always none',
    helpRequest: (files: readonly string[]) =>
      `an object with "file" (${files.join(', ')}), ` +
      '"find" (its exact text to replace, or empty to add to its end), ' +
      '"replace" and "why" (with the figures that show it)',
    why: 'why',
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
