// All of the simulation's English text.
import type { SimulationData } from '../types.ts';
import { everyday } from './everyday.ts';
import { model } from './model.ts';
import { owner, requests } from './owner.ts';
import { people } from './people.ts';
import { boardGames, dictionaries, oldMaps } from './topics-culture.ts';
import { bridges, clocks, lighthouses, programmingLanguages } from './topics-engineering.ts';
import { birds, comets, fermentation, moss, sleep } from './topics-nature.ts';

export const en: SimulationData = {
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
  sensationalOpening:
    'Experts are stunned, and the textbooks will have to be rewritten from the first page.',
  owner,
  requests,
  everyday,
  model,
  people,
};
