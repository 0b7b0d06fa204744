// All of the simulation's Chinese text.
import type { SimulationData } from '../types.ts';
import { everyday } from './everyday.ts';
import { model } from './model.ts';
import { owner, requests } from './owner.ts';
import { people } from './people.ts';
import { boardGames, dictionaries, oldMaps } from './topics-culture.ts';
import { bridges, clocks, lighthouses, programmingLanguages } from './topics-engineering.ts';
import { birds, comets, fermentation, moss, sleep } from './topics-nature.ts';

export const zh: SimulationData = {
  topics: [
    birds,
    oldMaps,
    programmingLanguages,
    sleep,
    bridges,
    fermentation,
    clocks,
    moss,
    dictionaries,
    comets,
    boardGames,
    lighthouses,
  ],
  sensationalOpening: '专家看了都沉默，教科书恐怕要从第一页起重写了。',
  owner,
  requests,
  everyday,
  model,
  people,
};
