#!/usr/bin/env node
// The `hh` command. A checkout builds itself first; an installed package comes built.
import './setup.js';

const { main } = await import('../dist/src/cli/main.js');

await main(process.argv.slice(2));
