// Offers the config and the persona, which were read before any plugin could load, as services.
import type { Context } from '../kernel.ts';
import type { Config } from './config.ts';
import type { Persona } from './persona.ts';

declare module '../kernel.ts' {
  interface Services {
    config: Config;
    persona: Persona;
  }
}

export const name = 'settings';

export function apply(ctx: Context, { config, persona }: { config: Config; persona: Persona }) {
  ctx.provide('config', () => config);
  ctx.provide('persona', () => persona);
}
