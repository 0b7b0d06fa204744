// The Chinese for each text that the code tags with `t`. `test/locales/messages.test.js` names any that is missing.
import type { Messages } from '../../../lib/translate.ts';
import { commands } from './commands.ts';
import { doctor } from './doctor.ts';
import { init } from './init.ts';
import { life } from './life.ts';
import { model } from './model.ts';
import { reading } from './reading.ts';
import { runtime } from './runtime.ts';
import { store } from './store.ts';

export const messages: Messages = {
  ...commands,
  ...doctor,
  ...init,
  ...life,
  ...model,
  ...reading,
  ...runtime,
  ...store,
};
