// The benchmark: `npm run bench -- DATA_FOLDER [PART…]`. docs/BENCHMARKS.md describes the folder.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';

const PARTS = [
  'pages',
  'altered-pages',
  'scaling',
  'feeds',
  'folders',
  'replies',
  'recall',
  'lived',
  'long-talk',
  'embeddings',
  'learning',
  'worlds',
  'panel',
  'events',
  'light',
];

// npm runs scripts from the project's root, and records where it was called from.
const [argument, ...chosen] = process.argv.slice(2);
const dataFolder = argument && resolve(process.env.INIT_CWD ?? '.', argument);
const hasData = dataFolder && existsSync(join(dataFolder, 'pages'));

if (!hasData || chosen.some((part) => !PARTS.includes(part))) {
  console.error(`Usage: npm run bench -- DATA_FOLDER [${PARTS.join('] [')}]`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}, ${cpus().length} cores`);
for (const part of chosen.length > 0 ? chosen : PARTS) {
  await (await import(`./${part}.js`)).run(dataFolder);
}
