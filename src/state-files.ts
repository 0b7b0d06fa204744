// Every file of a life's state. Backup, reset, damage checks, `hh doctor` and migration use this list.
import { FILES as body } from './body/state.ts';
import { FILES as beliefs } from './features/beliefs/state.ts';
import { FILES as conversation } from './features/conversation/state.ts';
import { FILES as growth } from './features/growth/state.ts';
import { FILES as intentions } from './features/intentions/state.ts';
import { FILES as memory } from './features/memory/state.ts';
import { FILES as reading } from './features/reading/state.ts';
import { FILES as reflection } from './features/reflection/state.ts';
import { FILES as loop } from './loop/state.ts';
import { FILES as model } from './model/state.ts';
import { FILES as panel } from './panel/state.ts';
import { FILES as simulation } from './simulation/state.ts';
import type { StateFile } from './store/declarations.ts';
import { FILES as store } from './store/state.ts';
import { FILES as voice } from './voice/state.ts';

export const STATE_FILES: readonly StateFile[] = [
  ...store,
  ...model,
  ...body,
  ...voice,
  ...loop,
  ...memory,
  ...beliefs,
  ...intentions,
  ...reading,
  ...conversation,
  ...reflection,
  ...growth,
  ...panel,
  ...simulation,
];
