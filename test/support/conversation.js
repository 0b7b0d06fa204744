import { boot } from '../../dist/src/index.js';
import { engineAt, homeFor } from './home.js';
import { goodModel, promptName, serve } from './servers.js';

export async function conversationHome(t, answer = goodModel, config = {}) {
  const model = await serve(t, answer);
  const home = homeFor(t, { engine: engineAt(model), web: { enabled: false }, ...config });
  const prompts = (name) =>
    model.requests.filter((request) => promptName(request) === name).map(({ text }) => text);

  async function exchange(...args) {
    await home.hh('say', ...args);
    await home.hh('run', '--steps', '1');
    return prompts('reply').at(-1);
  }

  async function dream() {
    const ctx = await boot({ home: home.folder });
    await ctx.parallel('life/sleep', {});
    await ctx.dispose();
  }
  return { home, model, prompts, exchange, dream };
}
