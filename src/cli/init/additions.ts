// What `--from` adds to the persona that is there, in place of replacing it: a lorebook, or a chat log.

import { join } from 'node:path';
import { IMPORT_CHAT } from '../../features/conversation/queries.ts';
import { Fault } from '../../lib/fault.ts';
import { readText } from '../../lib/files.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { readChatFile } from '../../parsers/chat-file.ts';
import { parseLorebook } from '../../parsers/lorebook.ts';
import { expandFixedMacros } from '../../parsers/macros.ts';
import { askLife } from '../ask.ts';
import type { Input } from '../commands.ts';
import { holdsChatLog, readCardFile } from './card-file.ts';
import { type Change, checkWritable, writeFile } from './change.ts';
import { lorebookNameFor, lorebookNote, lorebookText } from './lorebook.ts';
import { checkSize } from './persona-data.ts';

export interface Addition {
  /** The change to the persona's folder. */
  plan?(folder: string): Change;
  /** Runs once the home is set up. Returns a line to print. */
  addToLife?(input: Input): Promise<string>;
}

/** These stay macros, so that the lorebook fits whichever persona it is used with. */
const NAMES = { char: '{{char}}', user: '{{user}}' };

function lorebookAddition(path: string, json: unknown): Addition {
  if (parseLorebook(json)?.entries.length === 0) {
    throw new Fault('usage', t`${path} is a lorebook with no entry that is enabled.`);
  }

  const name = lorebookNameFor(path);
  const text = `${lorebookText(json, (content) => expandFixedMacros(content, NAMES, () => ''))}\n`;
  checkSize(path, name, text);

  function plan(folder: string): Change {
    const file = join(folder, name);
    checkWritable(file);
    if ((readText(file) ?? text) !== text) {
      throw new Fault('usage', t`${file} exists, and differs. Remove it, or rename the new one.`);
    }

    return (report) => {
      writeFile(file, text);
      report(t`Lorebook: ${lorebookNote(file, json)}`);
    };
  }
  return { plan };
}

function chatAddition(path: string): Addition {
  const messages = readChatFile(path);
  const names = new Set(messages.flatMap(({ isUser, name }) => (!isUser && name) || []));
  const partner = names.size > 0 ? t` with ${cut(oneLine([...names].join(', ')), 80)}` : '';

  async function addToLife(input: Input) {
    const count = await askLife<number>(input, IMPORT_CHAT, { path });
    return t`Chat: ${count} new of ${messages.length} messages${partner}, added to the conversation`;
  }
  return { addToLife };
}

/** Undefined if the file is neither. */
export function readAddition(path: string): Addition | undefined {
  if (holdsChatLog(path)) return chatAddition(path);

  const json = readCardFile(path);
  return parseLorebook(json) && lorebookAddition(path, json);
}
