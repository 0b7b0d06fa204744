// A home for `hh ask` and `hh mcp`. Its model names the last "wordN" that it was sent, and a plugin prints.
import { wire, wiredConfig } from './file-channel.js';
import { homeFor } from './home.js';
import { ANSWERS, completion, goodModel, promptName, serve } from './servers.js';

const NOISY = `
  console.log('noise on import');
  export const name = 'noisy';
  export const apply = () => void process.stdout.write('noise on start\\n');`;

function answer(request) {
  if (promptName(request) === 'danger') return completion({ danger: false });
  if (promptName(request) !== 'reply') return goodModel(request);

  const message = request.text.slice(request.text.lastIndexOf('<message>'));
  const word = message.match(/word\d/g)?.at(-1);
  return completion({ ...ANSWERS.reply, reply: word ? `That is ${word}.` : '' });
}

/** Set `model.instead` to answer in another way. */
export async function askingHome(t, engine, config) {
  const model = await serve(t, (request) => (model.instead ?? answer)(request));
  const home = wire(homeFor(t, { ...wiredConfig(model, engine), ...config }));
  home.write('plugins/noisy.mjs', NOISY);

  function ask(args, piped = '') {
    const { child, ended } = home.start('ask', ...args);
    child.stdin.end(piped);
    return ended;
  }
  return { home, model, ask };
}

/** Saves a phase that starts and ends this many hours from now. */
export function moveSleep(home, since, until, phase = 'asleep') {
  const at = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  home.write('state/self.json', { ...home.doc('self'), phase, since: at(since), until: at(until) });
}
