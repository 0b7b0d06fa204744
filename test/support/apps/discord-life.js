// A life on the stand-in of Discord, for the tests of what is particular to that protocol.
import { until } from '../home.js';
import { discordFor } from './discord.js';
import { lifeOnApp } from './life.js';

/** `standIn` has the stand-in's options, and the rest are the life's. */
export async function lifeFor(t, { standIn, ...options } = {}) {
  const app = await discordFor(t, standIn);
  const life = await lifeOnApp(t, app, options);
  const problems = async () => JSON.stringify((await life.home.json('status')).problems);
  const hasProblem = (pattern) => until(async () => pattern.test(await problems()));
  const texts = () => life.home.log('inbox').map(({ text }) => text);
  return { ...life, ...app.users, app, gateway: app.gateway, problems, hasProblem, texts };
}

export async function started(t, options) {
  const life = await lifeFor(t, options);
  return { ...life, daemon: await life.start() };
}
