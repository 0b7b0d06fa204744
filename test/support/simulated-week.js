// Lives a simulated week as `hh dry` does, and measures how well its story reads.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createHome, ROOT } from './home.js';

const CHANGED_MIND = /changed my mind|改主意了/;
const PROMISE_KEPT = /promised|答应过/;

export async function weekOf(persona, seed, { config = { disable: [] }, flags = [] } = {}) {
  const home = createHome(config);
  cpSync(join(ROOT, 'examples/personas', persona), home.path('persona'), { recursive: true });
  await home.hh('dry', '--days', '7', '--seed', seed, '--start', '2027-03-09', ...flags);

  const lines = home.log('story', 'state-dry');
  rmSync(home.folder, { recursive: true });

  const texts = lines.map(({ text }) => text);
  const firstNight = lines.findIndex(({ kind }) => kind === 'sleep');
  const firstDay = lines.slice(0, firstNight);
  const changesMind = ({ text }) => CHANGED_MIND.test(text);
  const keepsPromise = ({ kind, text }) => kind === 'send_reminder' && PROMISE_KEPT.test(text);

  return {
    lines,
    distinct: new Set(texts).size / texts.length,
    longest: Math.max(...texts.map(({ length }) => length)),
    changesMind: lines.some(changesMind),
    changesMindOnFirstDay: firstDay.some(changesMind),
    keepsPromiseOnFirstDay: firstDay.some(keepsPromise),
  };
}
