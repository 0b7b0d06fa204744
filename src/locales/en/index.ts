// English. Its tables define the `Locale` type, which every other language follows.
import type { Script } from '../../lib/script.ts';
import { chat } from './chat.ts';
import { commands } from './commands.ts';
import { facts } from './facts.ts';
import { folderPrompts, folders } from './folders.ts';
import { following } from './following.ts';
import { growth } from './growth.ts';
import { growthPrompts } from './growth-prompts.ts';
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

export const en = {
  /** The first part of the language tag. It is also the name of this folder. */
  language: 'en',
  /** The name of the language, as the identity prompt gives it. */
  name: 'English' as string | undefined,
  /** The tag for `Intl` and for HTML. */
  tag: 'en-GB',
  /** The script that it is written in. Fixed words follow the script of the conversation. */
  script: 'Latin' as Script,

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
