// The paths of the product's own files.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root of the checkout or installed package. This file runs from `dist/src/lib`. */
export const PACKAGE_ROOT = resolve(fileURLToPath(import.meta.url), '../../../..');
export const CLI = resolve(PACKAGE_ROOT, 'bin', 'cli.js');
