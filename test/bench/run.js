// The benchmark: `npm run bench -- DATA_FOLDER`. docs/BENCHMARKS.md describes the folder.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';

// npm runs scripts from the project's root, and records where it was called from.
const argument = process.argv[2];
const dataFolder = argument && resolve(process.env.INIT_CWD ?? '.', argument);

if (!dataFolder || !existsSync(join(dataFolder, 'pages'))) {
  console.error('Usage: npm run bench -- DATA_FOLDER (which holds pages, feeds and replies)');
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}, ${cpus().length} cores`);
await (await import('./pages.js')).run(dataFolder);
await (await import('./scaling.js')).run();
await (await import('./feeds.js')).run(dataFolder);
await (await import('./replies.js')).run(dataFolder);
