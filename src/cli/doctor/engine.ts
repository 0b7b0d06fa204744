// Checks each backend, its key and its models. The look-ups are free; only --call spends money.

import type { App } from '../../boot.ts';
import { withDeadline } from '../../lib/deadline.ts';
import { codeOf, messageOf } from '../../lib/fault.ts';
import { dollars } from '../../lib/format.ts';
import * as s from '../../lib/schema.ts';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import type { Facts } from '../../model/facts.ts';
import { baseUrlOf, type Target } from '../../model/routes.ts';
import type { Tier } from '../../model/types.ts';
import type { Route } from '../../runtime/config.ts';
import { type Finding, fault, faultsOfPluginText, hasFault, note, ok } from './finding.ts';

/** A look-up runs no model, so a healthy server answers well within this time. */
const LOOK_UP_TIMEOUT_MS = 8 * SECOND;
const TIERS: Tier[] = ['fast', 'deep'];
/** In a smaller window, an answer has little room for the persona and the conversation. */
const LEAST_USEFUL_WINDOW = 4096;

const CHECK_SETTINGS = t`Check "engine" in config.json. "hh calls" shows the last requests.`;
const START_SERVER = t`Start the server, or check engine.baseUrl and the proxy.`;

const NO_ANSWER_CODES = ['unreachable', 'timeout', 'dropped'];
/** These faults concern one model. After any other, the next model's look-up would fail too. */
const ONE_MODEL_CODES = ['model', 'price', 'region'];

/** Each model of a route once, with a tier that uses it. */
function modelsOf({ engine }: App, route: Route) {
  const all = TIERS.flatMap((tier) => engine.targetsOf(tier).map((target) => ({ tier, target })));
  const onRoute = all.filter(({ target }) => target.route === route);
  return [...new Map(onRoute.map((one) => [one.target.model, one])).values()];
}

function sizeText(facts: Facts, listed: number | undefined, configured: number): string {
  const used = Math.min(facts.contextTokens, listed || Infinity);
  if (used < configured) return t`takes ${used} tokens, so prompts are fitted to that`;

  return listed
    ? t`takes ${listed} tokens, of which ${used} are used`
    : t`is assumed to take ${used} tokens`;
}

function costText({ price, statedPrice }: Facts): string {
  if (price.input + price.output === 0) return t`is counted as free`;

  const rates = t`${dollars(price.input)} in and ${dollars(price.output)} out for a million`;
  return price === statedPrice
    ? t`costs ${rates}`
    : t`costs about ${rates}, going by its server's reports`;
}

function askIfFree({ model }: Target): Finding {
  const setting = `"${model}": {"input": 0, "output": 0}`;
  return note(
    t`Is ${model} really free? A local address can be a gateway to a paid model. Add ${setting} to engine.prices, or its real price.`,
  );
}

async function lookUpModel({ engine }: App, target: Target): Promise<Finding[]> {
  const { backend, model, route } = target;
  const { contextTokens: listed, doubt } = (await backend.inspect?.(model, route)) ?? {};
  const facts = await engine.factsOf(target);

  const window = Math.min(facts.contextTokens, listed || Infinity);
  if (window < Math.min(LEAST_USEFUL_WINDOW, route.contextTokens)) {
    const fix = t`Start its server with a window of ${LEAST_USEFUL_WINDOW} or more, or set engine.contextTokens to ${window}.`;
    return [fault(t`${model} takes ${window} tokens, which is too few.`, fix)];
  }

  return [
    ok(t`${model} ${sizeText(facts, listed, route.contextTokens)}, and ${costText(facts)}`),
    ...[doubt, facts.warning].flatMap((text) => (text ? note(text) : [])),
    ...(facts.isAssumedFree && backend.name === 'openai' ? [askIfFree(target)] : []),
  ];
}

async function lookUpModels(ctx: App, route: Route): Promise<Finding[]> {
  const findings: Finding[] = [];

  for (const { target } of modelsOf(ctx, route)) {
    try {
      const lookUp = lookUpModel(ctx, target);
      findings.push(...(await withDeadline(LOOK_UP_TIMEOUT_MS, t`the look-up`, lookUp)));
    } catch (error) {
      const code = codeOf(error);
      const fix = NO_ANSWER_CODES.includes(code) ? START_SERVER : CHECK_SETTINGS;

      findings.push(...faultsOfPluginText(t`Model ${target.model}: ${messageOf(error)}`, fix));
      if (!ONE_MODEL_CODES.includes(code)) break;
    }
  }
  return findings;
}

async function callModels(ctx: App, route: Route): Promise<Finding[]> {
  const findings: Finding[] = [];
  let lastError: unknown;

  for (const { tier, target } of modelsOf(ctx, route)) {
    const meter = { act: 'doctor', usd: 0, calls: 0 };
    const schema = s.object({ ok: s.boolean() });
    const text = 'This is a test of the connection. Answer that it is ok.';

    try {
      await ctx.budget.track(meter, () =>
        ctx.engine.askOnly(target, { name: 'doctor', tier, schema, text }),
      );
      findings.push(ok(t`${target.model} answered, for ${dollars(meter.usd)}`));
    } catch (error) {
      // A failed call can pause the whole route. That fault is reported only once.
      if (error !== lastError)
        findings.push(...faultsOfPluginText(messageOf(error), CHECK_SETTINGS));
      lastError = error;
    }
  }
  return findings;
}

async function checkRoute(ctx: App, route: Route, mayCall: boolean): Promise<Finding[]> {
  const missing = ctx.engine.lacks(route);
  const target = modelsOf(ctx, route)[0]?.target;
  if (!target || missing) return faultsOfPluginText(`${missing}`, CHECK_SETTINGS);

  const lookUps = await lookUpModels(ctx, route);
  if (hasFault(lookUps)) return lookUps;

  const baseUrl = baseUrlOf(target);
  const where = baseUrl ? t` at ${new URL(baseUrl).host}` : '';
  const heading = ok(`${target.isFallback ? t`fallback: ` : ''}${route.backend}${where}`);
  return [heading, ...lookUps, ...(mayCall ? await callModels(ctx, route) : [])];
}

export async function checkEngine(ctx: App, mayCall: boolean): Promise<Finding[]> {
  const { engine } = ctx.config;
  const findings = await checkRoute(ctx, engine, mayCall);
  if (engine.fallback) findings.push(...(await checkRoute(ctx, engine.fallback, mayCall)));

  if (mayCall || hasFault(findings)) return findings;
  return [...findings, note(t`No model was called. "hh doctor --call" tries each.`)];
}
