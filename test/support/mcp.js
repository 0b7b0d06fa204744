// A home with the `mcp` example, scripted servers and a scripted model.
import { join } from 'node:path';
import { engineAt, homeFor, ROOT, until } from './home.js';
import { ANSWERS, completion, promptName, serve } from './servers.js';

export const scripted = (mode, name = mode) => ({
  command: process.execPath,
  args: [join(ROOT, 'test/support/mcp-server.js'), mode, name],
});

export const logOf = (home, name) => home.log(name, '.');
export const callsOf = (home, name) =>
  logOf(home, name).flatMap(({ method, params }) =>
    method === 'tools/call' ? [[params.name, params.arguments]] : [],
  );

export async function mcpHome(t, mcpServers, variables) {
  const answers = { ...ANSWERS, mcp_report: { message: 'Here is what it says.' } };
  const model = await serve(t, (request) => completion(answers[promptName(request)]));
  const config = {
    engine: engineAt(model),
    web: { enabled: false },
    plugins: { mcp: { mcpServers } },
  };
  const home = homeFor(t, config, variables);

  const said = () => home.log('messages').map(({ text }) => text);
  const prompts = (name) =>
    model.requests.filter((one) => promptName(one) === name).map(({ text }) => text);

  /** Asks for something, for which the model picks this tool. Resolves to the message that follows. */
  async function ask(text, tool, args = {}) {
    answers.reply = { reply: 'Right.', intends: [{ kind: 'use_tool', about: text }] };
    answers.mcp_pick = { tool, arguments: JSON.stringify(args) };
    await home.hh('say', text);

    await until(async () => {
      await home.exec('run', '--steps', '3');
      return (await home.json('intentions')).length === 0;
    });
    return said().at(-1);
  }

  return { home, model, answers, said, prompts, ask };
}
