// Works out the `engine` settings that follow from the saved ones and the owner's choices.
import { parseHttpUrl } from '../../lib/address.ts';
import type { Route } from '../../runtime/config.ts';
import type { Choices } from './choices.ts';
import { OPENAI_BASE_URL, PROVIDERS, type Price, type Provider } from './providers.ts';

const DEFAULT_BACKEND = 'openrouter';
/** A new server removes these. Otherwise one provider would be sent the key of another. */
export const SERVER_SETTINGS = ['baseUrl', 'keyVariable', 'jsonMode'] as const;
export const MODEL_SETTINGS = ['fast', 'deep'] as const;

/** The settings as they are in the file, without defaults. */
export interface SavedEngine extends Partial<Route> {
  prices?: Record<string, Price>;
  fallback?: Partial<Route>;
}

export const backendOf = ({ backend }: SavedEngine) => backend ?? DEFAULT_BACKEND;

const originOf = (baseUrl = OPENAI_BASE_URL) => parseHttpUrl(baseUrl)?.origin;

/** Each model once, the deep one first. */
export function modelsOf({ deep, fast }: SavedEngine = {}): string[] {
  return [...new Set([deep, fast])].filter((model) => model !== undefined);
}

/** Any program can listen on a local port, so a free server is known by the key variable that its name wrote. */
function isServerOf({ settings, isFree }: Provider, engine: SavedEngine): boolean {
  if (!settings.baseUrl) return false;
  if (isFree) return settings.keyVariable === engine.keyVariable;
  return originOf(settings.baseUrl) === originOf(engine.baseUrl);
}

/** The name of the provider that the settings describe, or of their backend if no provider does. */
export function providerNameOf(engine: SavedEngine): string {
  const backend = backendOf(engine);
  const rows = Object.entries(PROVIDERS).filter(([, row]) => row.settings.backend === backend);

  const match = rows.find(([, row]) =>
    backend === 'openai'
      ? isServerOf(row, engine)
      : row.settings.fast && row.settings.fast === engine.fast,
  );
  return (match ?? rows[0])?.[0] ?? backend;
}

/** An address without a backend means an OpenAI-compatible server, unless the config has another. */
function chooseBackend(choices: Choices, saved: SavedEngine): string {
  const current = backendOf(saved);
  const isFirstAddress = choices.baseUrl && !saved.baseUrl && current === DEFAULT_BACKEND;
  return choices.backend ?? (isFirstAddress ? 'openai' : current);
}

export function isSameServer(one: SavedEngine, other: SavedEngine): boolean {
  if (backendOf(one) !== backendOf(other)) return false;
  return backendOf(one) !== 'openai' || originOf(one.baseUrl) === originOf(other.baseUrl);
}

/** The saved settings with those of the chosen provider, address and model. Prices stay as they are. */
export function chooseEngine(saved: SavedEngine, choices: Choices): SavedEngine {
  const current = providerNameOf(saved);
  const chosen = choices.provider ? PROVIDERS[choices.provider]?.settings : undefined;
  const isSwitch = chosen !== undefined && choices.provider !== current;

  const backend = chosen?.backend ?? chooseBackend(choices, saved);
  const baseUrl = choices.baseUrl ?? (isSwitch ? chosen.baseUrl : saved.baseUrl);
  const isNewServer = !isSameServer(saved, { backend, baseUrl });

  // The models that came with a provider leave with it. The owner's own follow a server that only moves.
  const leavesProvider = isSwitch || (!chosen && isNewServer);
  const dropsModels =
    backend !== backendOf(saved) ||
    (isSwitch && isNewServer) ||
    (leavesProvider && PROVIDERS[current]?.settings.deep !== undefined);

  const engine: SavedEngine = { ...saved, backend };
  if (isNewServer) for (const key of SERVER_SETTINGS) delete engine[key];
  if (dropsModels) for (const key of MODEL_SETTINGS) delete engine[key];

  // Naming a provider again renews its models, but keeps a local server where the owner has put it.
  if (isSwitch || isNewServer || chosen?.deep) Object.assign(engine, chosen);
  if (choices.baseUrl) engine.baseUrl = choices.baseUrl;
  if (choices.model) engine.deep = choices.model;
  return engine;
}
