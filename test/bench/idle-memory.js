// Measures an idle daemon's memory in a usual set-up: V8's compilers are on, the `openai` backend
// loads Node's HTTP client, and a named time zone loads the locale data.
import { spawn, spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { CLI, engineAt, OFFLINE } from '../support/home.js';
import { goodModel, listen, promptName } from '../support/servers.js';

/** The target: the daemon's resident size, as a multiple of an idle Node's. */
export const MAX_MEMORY_RATIO = 2;

const IDLE_MS = 20_000;

/** At any moment it is daytime in one of these. */
const ZONES = ['Europe/London', 'Asia/Shanghai', 'America/Los_Angeles'];

/** A sleeping agent would not answer, so the zone is the one that is nearest to early afternoon. */
function daytimeZone() {
  function hoursFromAfternoon(timeZone) {
    const format = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' });
    return Math.abs(Number(format.format()) - 14);
  }
  return ZONES.toSorted((a, b) => hoursFromAfternoon(a) - hoursFromAfternoon(b))[0];
}

async function residentMegabytes(home, args) {
  const child = spawn(process.execPath, args, { env: home.env, stdio: 'ignore' });
  const ended = new Promise((resolve) => child.on('close', resolve));
  await delay(IDLE_MS);

  if (child.exitCode !== null) throw new Error(`${args.join(' ')} ended before it was measured.`);
  const kilobytes = spawnSync('ps', ['-o', 'rss=', '-p', `${child.pid}`]).stdout;

  child.kill();
  await ended;
  return Number(kilobytes) / 1024;
}

/** The daemon is measured after it has answered a message, for which it loads and indexes its memory. */
async function daemonMegabytes(home) {
  const model = await listen(goodModel);
  const persona = JSON.parse(home.read('persona/persona.json'));
  home.write('persona/persona.json', { ...persona, timezone: daytimeZone() });
  home.write('config.json', { ...OFFLINE, engine: engineAt(model) });

  try {
    // One step wakes the agent, if it fell asleep in its earlier zone.
    await home.hh('run', '--steps', '1');
    await home.hh('say', 'What do you know of birds?');
    const [messages, calls] = [home.log('messages').length, model.requests.length];
    const megabytes = await residentMegabytes(home, [CLI, 'run']);

    const hasAsked = model.requests.slice(calls).some((call) => promptName(call) === 'reply');
    const hasAnswered = home.log('messages').length > messages;
    if (!hasAsked || !hasAnswered)
      throw new Error('The daemon did not answer through the backend.');
    return megabytes;
  } finally {
    await model.close();
  }
}

/** Returns sizes in MB. It changes each home's backend and time zone. */
export async function measureIdleMemory(homes) {
  const [idleNode, ...daemons] = await Promise.all([
    residentMegabytes(homes[0], ['-e', 'setInterval(() => {}, 1e6)']),
    ...homes.map(daemonMegabytes),
  ]);
  return { idleNode, daemons };
}
