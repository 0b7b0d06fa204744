// The routes that a call can take: the one in `engine`, and the one in `engine.fallback`.

import type { Context } from '../kernel.ts';
import type { Registry } from '../lib/registry.ts';
import { didYouMean } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { Route } from '../runtime/config.ts';
import type { Backend, Tier } from './types.ts';

/** One model on one route. */
export interface Target {
  route: Route;
  backend: Backend;
  model: string;
  isFallback: boolean;
}

export const baseUrlOf = ({ route, backend }: Target) => route.baseUrl ?? backend.baseUrl;

/** Names the server in the records of what it did. */
export function serverOf(target: Target): string {
  const baseUrl = baseUrlOf(target);
  return baseUrl ? new URL(baseUrl).host : target.backend.name;
}

/** `backendFlag` is the flag that chose the backend, if the config file did not. */
export function createRoutes(ctx: Context, backends: Registry<Backend>, backendFlag?: string) {
  const settings = ctx.config.engine;
  const routes = settings.fallback ? [settings, settings.fallback] : [settings];

  function modelOn(route: Route, tier: Tier): string {
    const usual = backends.get(route.backend)?.models?.[tier];
    return route[tier] ?? usual ?? route.deep ?? route.fast ?? route.backend;
  }

  /** What must be set up before this route can be called, as a sentence. */
  function lackOf(route: Route): string | undefined {
    const isFallback = route !== settings;
    const backend = backends.get(route.backend);
    if (backend) {
      const lack = backend.lacks?.(route);
      return lack && isFallback ? t`engine.fallback cannot be used: ${lack}` : lack;
    }

    const key = isFallback ? 'engine.fallback.backend' : 'engine.backend';
    const where = (!isFallback && backendFlag) || `${ctx.config.file}: "${key}"`;
    const known = backends.all().map((one) => one.name);
    return t`${where} is "${route.backend}", which no plugin defines.${didYouMean(route.backend, known)}`;
  }

  /** The models for a tier, in the order in which they are tried. */
  function targetsOf(tier: Tier): Target[] {
    const targets: Target[] = [];

    for (const route of routes) {
      const backend = backends.get(route.backend);
      const isFallback = route !== settings;
      if (!backend || (isFallback && lackOf(route))) continue;

      targets.push({ route, backend, model: modelOn(route, tier), isFallback });
    }
    return targets;
  }

  return { modelOn, lackOf, targetsOf };
}
