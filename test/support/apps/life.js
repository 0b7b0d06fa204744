// A daemon on a stand-in of a chat app, with a scripted model that names the message that it answers.
import { filesIn } from '../holders.js';
import { engineAt, homeFor, until } from '../home.js';
import { ANSWERS, completion, promptName, serve } from '../servers.js';

/** A zone where it is now midday, so that the agent is awake. */
const AHEAD = new Date().getUTCHours() - 12;
export const MIDDAY_ZONE = `Etc/GMT${AHEAD < 0 ? '' : '+'}${AHEAD}`;

export const PICTURE = Buffer.from('\x89PNG\r\n\x1a\n a tiny picture', 'latin1');
export const DESCRIPTION = 'A grey heron on a weir.';
export const SPOKEN = 'What time is high tide';

/** It takes no steps of its own, so every model call is for a message. */
const OWN_ACTS = ['browse', 'search', 'read', 'wander', 'dig', 'ponder', 'reconcile', 'journal'];
const DISABLED = [...OWN_ACTS, 'speak_out', 'reach_out', 'orient'].map((name) => `act:${name}`);

const SPEAKER = `export const name = 'speaker';
export const inject = ['life', 'outlets'];
export const apply = (ctx, { messages }) =>
  void ctx.life.whileLiving(() => messages.forEach(ctx.outlets.send));`;

/** All the text of a request. */
export function textOf({ json }) {
  const parts = json.messages.flatMap(({ content }) => content);
  return parts.map((part) => part.text ?? (typeof part === 'string' ? part : '')).join('\n');
}

/** What a reply's prompt gives as the message. */
export const messageIn = (request) => /<message>\s*(.*?)\s*<\/message>/s.exec(textOf(request))?.[1];

/** `answer(request)` may give the fields of a reply, or null to never answer. */
export async function scriptedModel(t, answer = () => {}) {
  const server = await serve(t, async (request) => {
    const name = promptName(request);
    if (request.url.endsWith('/transcriptions')) return { body: { text: SPOKEN } };
    if (!name) return { status: 404 };

    const given = await answer(request, name);
    if (given === null) return undefined;
    if (name === 'picture') return completion({ description: DESCRIPTION, ...given });

    const reply = name === 'reply' && { reply: `Answer ${replies().length} for you.` };
    return completion({ ...ANSWERS[name], ...reply, ...given });
  });

  const named = (name) => server.requests.filter((request) => promptName(request) === name);
  const replies = () => named('reply');
  return { ...server, named, replies };
}

/** `listed` are the app's options for who may write. The daemon first sends `messages`. */
export async function lifeOnApp(t, app, { listed, answer, messages = [], env, outbound } = {}) {
  const model = await scriptedModel(t, answer);
  const { owner, guest } = app.users;
  const everyone = { owner: owner.id, guests: [guest.id], groups: [app.groups[0]] };

  const config = {
    engine: engineAt(model, { transcription: { url: `${model.url}/v1/audio/transcriptions` } }),
    web: { enabled: false },
    outbound: { toOwner: { channel: app.name }, quietHours: false, ...outbound },
    plugins: { [app.name]: { ...app.options, ...(listed ?? everyone) }, speaker: { messages } },
    disable: DISABLED,
  };
  const home = homeFor(t, config, { TZ: MIDDAY_ZONE, ...app.env, ...env });
  home.write('plugins/speaker.mjs', SPEAKER);

  /** Resolves to the daemon, once the app has seen it connect. */
  async function start() {
    const before = await app.connections();
    const daemon = home.daemon();
    await until(async () => (await app.connections()) > before);
    return daemon;
  }

  /** Does something in the app, and resolves to the next message that the agent sends. */
  async function after(action) {
    const count = app.sent.length;
    await action();
    await until(() => app.sent.length > count);
    return app.sent[count];
  }

  /** Resolves to the agent's next message, with the last reply's prompt and that prompt's message. */
  async function exchange(message) {
    const sent = await after(() => app.deliver({ from: owner, ...message }));
    const request = model.replies().at(-1);
    return { ...sent, prompt: request && textOf(request), message: request && messageIn(request) };
  }

  const everyFile = () => Object.values(filesIn(home.folder)).join('\n');
  const logged = (event) => home.log('trace').filter((line) => line.event === event);
  return { home, model, start, after, exchange, everyFile, logged };
}
