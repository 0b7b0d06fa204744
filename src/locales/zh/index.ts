// Chinese.
import { growthPrompts } from '../en/growth-prompts.ts';
import type { Locale } from '../types.ts';
import { chat } from './chat.ts';
import { commands } from './commands.ts';
import { facts } from './facts.ts';
import { folderPrompts, folders } from './folders.ts';
import { following } from './following.ts';
import { growth } from './growth.ts';
import { identity } from './identity.ts';
import { init } from './init.ts';
import { intentions } from './intentions.ts';
import { mcp } from './mcp.ts';
import { notes } from './notes.ts';
import { pages } from './pages.ts';
import { panel } from './panel.ts';
import { peoplePrompts } from './people-prompts.ts';
import { prompts } from './prompts.ts';
import { pursuit } from './pursuit.ts';
import { search } from './search.ts';
import { site } from './site.ts';
import { speech } from './speech.ts';
import { story } from './story.ts';
import { talkPrompts } from './talk-prompts.ts';

export const zh: Locale = {
  language: 'zh',
  name: '中文',
  tag: 'zh-CN',
  script: 'Han',

  story,
  identity,
  prompts: { ...prompts, ...talkPrompts, ...peoplePrompts, ...folderPrompts },
  speech,
  chat,
  facts,
  following,
  folders,
  intentions,
  mcp,
  pursuit,
  growth,
  growthPrompts,
  commands,
  notes,
  site,
  init,
  panel,
  search,
  pages,
};
