import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appFor } from '../support/app.js';
import { engineAt, homeFor } from '../support/home.js';
import { goodModel, serve } from '../support/servers.js';

const forecast = (temperature_2m, weather_code) => ({
  body: { timezone: 'Europe/Lisbon', current: { temperature_2m, weather_code } },
});
const at = ({ url }) => ({ weather: { latitude: 38.72, longitude: -9.14, baseUrl: url } });

async function answerWithWeather(t, handle) {
  const [server, model] = [await serve(t, handle), await serve(t, goodModel)];
  const home = homeFor(t, { engine: engineAt(model), plugins: at(server) });
  await home.hh('say', 'Hello');
  await home.hh('run', '--steps', '1');

  assert.equal(home.log('messages').at(-1).text, 'Hello yourself.');
  return { home, server, prompts: model.requests.map(({ text }) => text).join('\n') };
}

test('the first prompt holds the weather, but not the place', async (t) => {
  const { server, prompts } = await answerWithWeather(t, () => forecast(-0.2, 0));

  assert.match(prompts, /The weather outside: clear, 0°C\./);
  assert.doesNotMatch(prompts, /Lisbon|38\.72|9\.14/);
  assert.match(server.requests[0].url, /^\/v1\/forecast\?latitude=38\.72&longitude=-9\.14&/);
});

test('the weather is given in Chinese, and is fetched again only when it is old', async (t) => {
  let now = forecast(21.6, 61);
  const server = await serve(t, () => now);
  const { ctx } = await appFor(t, { plugins: at(server) }, { persona: { language: 'zh' } });

  const both = await Promise.all([ctx.voice.shortIdentity(), ctx.voice.identity('owner')]);
  for (const text of both) assert.match(text, /外面的天气：下雨，22°C。/);
  assert.equal(server.requests.length, 1);

  const later = Date.now() + 16 * 60_000;
  t.mock.method(Date, 'now', () => later);
  now = forecast(3, 1234);
  assert.match(await ctx.voice.shortIdentity(), /外面的天气：3°C。/);
});

test('a server that fails or hangs is asked once, and shows in status', async (t) => {
  for (const [reply, cause] of [
    [{ status: 400, body: { error: true, reason: 'Bad latitude' } }, /400 Bad latitude/],
    [{ body: 'null' }, /200 and no weather/],
    [undefined, /did not finish answering in 3 s/],
  ]) {
    const { home, server, prompts } = await answerWithWeather(t, () => reply);

    assert.doesNotMatch(prompts, /weather outside/);
    assert.equal(server.requests.length, 1);
    assert.match((await home.hh('status')).stdout, cause);
  }
});

test('a simulation never fetches the weather, and an invalid latitude is refused', async (t) => {
  const server = await serve(t, () => forecast(5, 3));
  const home = homeFor(t, { plugins: at(server) });
  assert.equal((await home.hh('dry', '3')).code, 0);
  assert.equal(server.requests.length, 0);

  home.write('config.json', { plugins: { weather: { ...at(server).weather, latitude: 91 } } });
  assert.match((await home.hh('dry', '3')).stderr, /plugins\.weather\.latitude/);
});
