// How a command boots a life.
import { assemble, type BootOptions } from '../boot.ts';
import { warn } from './print.ts';

export const startApp = (options: BootOptions) => assemble({ warn, ownsProcess: true, ...options });
