// A running daemon on the stand-in of Matrix.
import { lifeOnApp } from './life.js';
import { matrixFor } from './matrix.js';

export const BRIDGE = { id: '@bridge:hs.example' };

/** `room` is the owner's private room. */
export async function started(t, { interfere, ...options } = {}) {
  const app = await matrixFor(t, interfere);
  app.options.bridgeBots = [BRIDGE.id];
  const life = await lifeOnApp(t, app, options);
  const daemon = await life.start();

  const inbox = () => life.home.log('inbox');
  const requestsFor = (word) => app.requests.filter(({ url }) => url.includes(word));
  const room = app.privateRooms[app.users.owner.id];
  return {
    ...life,
    ...app.users,
    app,
    daemon,
    room,
    inbox,
    requestsFor,
    texts: () => inbox().map(({ text }) => text),
  };
}
