// Runs the test files that are named on the command line in this one process, each as a suite.
import { relative } from 'node:path';
import { describe } from 'node:test';
import { pathToFileURL } from 'node:url';

for (const file of process.argv.slice(2)) {
  await describe(relative('.', file), () => import(pathToFileURL(file)));
}
