// What the simulated owner asks of the agent: to read a link, to look something up, or to remind them.

import { openIntentions } from '../features/intentions/queries.ts';
import type { Context } from '../kernel.ts';
import { OWNER } from '../lib/audience.ts';
import { createDraw } from '../lib/deck.ts';
import { DAY, HOUR } from '../lib/units.ts';
import { dataFor } from './data/index.ts';
import { WEB_CONTENT } from './facts.ts';
import { deadUrl, pageUrl } from './web.ts';

interface Owner {
  say(text: string): void;
  schedule(delayMs: number, action: () => void): void;
}

const CHANCE = {
  deadLink: 0.15,
  unanswerable: 0.15,
  repeating: 0.25,
  withinHours: 0.4,
  move: 0.3,
  /** Of a single reminder. One that repeats is always dropped in the end. */
  drop: 0.15,
};
/** How long the owner waits before they move or drop a reminder. */
const CHANGE_AFTER_MS = { single: [HOUR, 8 * HOUR], repeating: [4 * DAY, 20 * DAY] } as const;

export function createRequests({ dice, persona, store }: Context, { say, schedule }: Owner) {
  const { requests: lines, everyday } = dataFor(persona);
  const { facts } = persona.pick(WEB_CONTENT);
  const draw = createDraw(dice);

  const isOpen = (task: string) => openIntentions(store, OWNER).some(({ about }) => about === task);

  function pasteLink() {
    const url = dice.roll() < CHANCE.deadLink ? deadUrl(dice) : pageUrl(facts, dice);
    say(draw(lines.links)(url));
  }

  function askToLookUp() {
    const isUnanswerable = dice.roll() < CHANCE.unanswerable;
    const question = isUnanswerable ? draw(lines.unanswerable) : dice.pick(facts).question;
    say(draw(lines.lookUps)(question));
  }

  function askForReminder() {
    const isRepeating = dice.roll() < CHANCE.repeating;
    const tasks = (isRepeating ? lines.routines : lines.chores).filter((one) => !isOpen(one));
    if (tasks.length === 0) return;

    const task = dice.pick(tasks);
    const times = everyday.times
      .filter(({ repeat }) => Boolean(repeat) === isRepeating)
      .map(({ words }) => words);
    const time = dice.pick(!isRepeating && dice.roll() < CHANCE.withinHours ? lines.delays : times);
    say(draw(lines.reminders)(task, time));

    function later(action: () => void) {
      const [low, high] = CHANGE_AFTER_MS[isRepeating ? 'repeating' : 'single'];
      schedule(dice.between(low, high), () => isOpen(task) && action());
    }

    function perhapsDrop() {
      if (isRepeating || dice.roll() < CHANCE.drop) later(() => say(lines.drop(task)));
    }

    function move() {
      say(lines.move(task, dice.pick(times.filter((other) => other !== time))));
      perhapsDrop();
    }

    if (dice.roll() < CHANCE.move) later(move);
    else perhapsDrop();
  }

  return {
    anything: () => dice.pick([pasteLink, askToLookUp, askForReminder])(),
    /** One that is due within hours, and is neither moved nor dropped. */
    reminderSoon: () =>
      say(draw(lines.reminders)(dice.pick(lines.chores), dice.pick(lines.delays))),
  };
}
