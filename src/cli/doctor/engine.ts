// Checks the backend, its key and its models, with look-ups that cost nothing unless told to call.
import type { App } from '../../boot.ts';
import { withDeadline } from '../../lib/deadline.ts';
import { codeOf, messageOf } from '../../lib/fault.ts';
import { dollars } from '../../lib/format.ts';
import * as s from '../../lib/schema.ts';
import { SECOND } from '../../lib/units.ts';
import { resolveModelFacts } from '../../model/pricing.ts';
import type { Backend, Tier } from '../../model/types.ts';
import { attempt, type Finding, fault, faultsIn, hasFault, note, ok } from './finding.ts';

/** A look-up makes no model think, so a server that takes longer is in trouble. */
const LOOK_UP_MS = 8 * SECOND;
const TIERS: Tier[] = ['fast', 'deep'];
const SETTINGS = 'Check the engine settings.';
const NO_ANSWER = 'Start the server, or check engine.baseUrl and the proxy.';
/** After any other failure, a look-up of the next model would only fail alike. */
const OF_ONE_MODEL = ['model', 'price'];

/** Each model once, with a tier that calls it. */
const modelsOf = ({ engine }: App) => new Map(TIERS.map((tier) => [engine.modelOf(tier), tier]));

async function lookUp({ config }: App, backend: Backend, model: string): Promise<Finding[]> {
  const wanted = config.engine.contextTokens;
  const { contextTokens, doubt } = (await backend.inspect?.(model)) ?? {};
  const { price } = await resolveModelFacts(backend, model, config.engine);

  if (contextTokens && contextTokens < wanted) {
    const cause = `${model} takes ${contextTokens} tokens, and engine.contextTokens is ${wanted}.`;
    return [fault(cause, `Set engine.contextTokens to ${contextTokens} or less.`)];
  }

  const size = contextTokens
    ? `takes ${contextTokens} tokens, of which ${wanted} are used`
    : `is assumed to take ${wanted} tokens`;
  const rates = `${dollars(price.input)} in and ${dollars(price.output)} out for a million`;
  const cost = price.input + price.output > 0 ? `costs ${rates}` : 'is counted as free';
  return [ok(`${model} ${size}, and ${cost}`), ...(doubt ? [note(doubt)] : [])];
}

async function lookUpAll(ctx: App, backend: Backend): Promise<Finding[]> {
  const findings: Finding[] = [];

  for (const model of modelsOf(ctx).keys()) {
    try {
      findings.push(
        ...(await withDeadline(LOOK_UP_MS, 'the look-up', lookUp(ctx, backend, model))),
      );
    } catch (error) {
      const code = codeOf(error);
      const fix = ['unreachable', 'timeout', 'dropped'].includes(code) ? NO_ANSWER : SETTINGS;
      findings.push(...faultsIn(`Model ${model}: ${messageOf(error)}`, fix));
      if (!OF_ONE_MODEL.includes(code)) break;
    }
  }
  return findings;
}

async function call({ engine, budget }: App, model: string, tier: Tier): Promise<Finding[]> {
  const meter = { act: 'doctor', usd: 0, calls: 0 };

  await budget.track(meter, () =>
    engine.ask({
      name: 'doctor',
      tier,
      schema: s.object({ ok: s.boolean() }),
      text: 'This is a test of the connection. Answer that it is ok.',
      maxTokens: 50,
    }),
  );
  return [ok(`${model} answered, for ${dollars(meter.usd)}`)];
}

export async function checkEngine(ctx: App, mayCall: boolean): Promise<Finding[]> {
  const backend = ctx.engine.backends.get(ctx.config.engine.backend);
  const missing = ctx.engine.lacks();
  if (!backend || missing) return faultsIn(missing, SETTINGS);

  const where = backend.baseUrl ? ` at ${new URL(backend.baseUrl).host}` : '';
  const findings = [ok(backend.name + where), ...(await lookUpAll(ctx, backend))];
  if (hasFault(findings)) return findings.slice(1);
  if (!mayCall) return [...findings, note('No model was called. "hh doctor --call" tries each.')];

  for (const [model, tier] of modelsOf(ctx)) {
    // A failure that rests the whole backend has been told once already.
    if (!ctx.engine.isReady(tier)) continue;
    findings.push(...(await attempt(SETTINGS, () => call(ctx, model, tier))));
  }
  return findings;
}
