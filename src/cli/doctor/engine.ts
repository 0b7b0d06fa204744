// Checks the backend, its key and its models. The look-ups are free; only --call spends money.
import type { App } from '../../boot.ts';
import { withDeadline } from '../../lib/deadline.ts';
import { codeOf, messageOf } from '../../lib/fault.ts';
import { dollars } from '../../lib/format.ts';
import * as s from '../../lib/schema.ts';
import { SECOND } from '../../lib/units.ts';
import { resolveModelFacts } from '../../model/pricing.ts';
import type { Backend, Tier } from '../../model/types.ts';
import { type Finding, fault, faultsOfPluginText, hasFault, note, ok } from './finding.ts';

/** A look-up runs no model, so a healthy server answers well within this time. */
const LOOK_UP_TIMEOUT_MS = 8 * SECOND;
const TIERS: Tier[] = ['fast', 'deep'];

const CHECK_SETTINGS = 'Check the engine settings.';
const START_SERVER = 'Start the server, or check engine.baseUrl and the proxy.';

const NO_ANSWER_CODES = ['unreachable', 'timeout', 'dropped'];
/** These faults concern one model. After any other, the next model's look-up would fail too. */
const ONE_MODEL_CODES = ['model', 'price'];

/** Each model once, with a tier that uses it. */
const modelsOf = ({ engine }: App) => new Map(TIERS.map((tier) => [engine.modelOf(tier), tier]));

async function lookUpModel({ config }: App, backend: Backend, model: string): Promise<Finding[]> {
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

async function lookUpModels(ctx: App, backend: Backend): Promise<Finding[]> {
  const findings: Finding[] = [];

  for (const model of modelsOf(ctx).keys()) {
    try {
      const lookUp = lookUpModel(ctx, backend, model);
      findings.push(...(await withDeadline(LOOK_UP_TIMEOUT_MS, 'the look-up', lookUp)));
    } catch (error) {
      const code = codeOf(error);
      const fix = NO_ANSWER_CODES.includes(code) ? START_SERVER : CHECK_SETTINGS;

      findings.push(...faultsOfPluginText(`Model ${model}: ${messageOf(error)}`, fix));
      if (!ONE_MODEL_CODES.includes(code)) break;
    }
  }
  return findings;
}

async function callModel({ engine, budget }: App, model: string, tier: Tier): Promise<Finding[]> {
  const meter = { act: 'doctor', usd: 0, calls: 0 };

  try {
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
  } catch (error) {
    return faultsOfPluginText(messageOf(error), CHECK_SETTINGS);
  }
}

export async function checkEngine(ctx: App, mayCall: boolean): Promise<Finding[]> {
  const backend = ctx.engine.backends.get(ctx.config.engine.backend);
  const missing = ctx.engine.lacks();
  if (!backend || missing) return faultsOfPluginText(`${missing}`, CHECK_SETTINGS);

  const where = backend.baseUrl ? ` at ${new URL(backend.baseUrl).host}` : '';
  const lookUps = await lookUpModels(ctx, backend);
  if (hasFault(lookUps)) return lookUps;

  const findings = [ok(backend.name + where), ...lookUps];
  if (!mayCall) return [...findings, note('No model was called. "hh doctor --call" tries each.')];

  for (const [model, tier] of modelsOf(ctx)) {
    // A failed call can pause the whole backend. That fault is reported only once.
    if (ctx.engine.isReady(tier)) findings.push(...(await callModel(ctx, model, tier)));
  }
  return findings;
}
