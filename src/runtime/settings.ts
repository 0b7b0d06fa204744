// Provides what exists before any plugin loads: the config, the persona, and the toolkit.
import type { Context } from '../kernel.ts';
import * as toolkit from '../lib/toolkit.ts';
import type { Config } from './config.ts';
import { startMcpClient } from './mcp/index.ts';
import type { Persona } from './persona.ts';

declare module '../kernel.ts' {
  interface Services {
    config: Config;
    persona: Persona;
    toolkit: typeof toolkit & { startMcpClient: typeof startMcpClient };
  }
  interface Events {
    /** These settings have new values in `ctx.config`, after an edit of the file. */
    'config/changed'(keys: string[]): void;
  }
}

export const name = 'settings';

export function apply(ctx: Context, { config, persona }: { config: Config; persona: Persona }) {
  ctx.provide('config', () => config);
  ctx.provide('persona', () => persona);
  ctx.provide('toolkit', () => ({ ...toolkit, startMcpClient }));
}
