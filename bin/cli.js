#!/usr/bin/env node
// The `hh` command. In a checkout, setup.js builds first. An installed package is already built.
import './setup.js';

const { main } = await import('../dist/src/cli/main.js');

await main(process.argv.slice(2));
