// The paths of the product's own files, and the form of a package's name.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root of the checkout or installed package. This file runs from `dist/src/lib`. */
export const PACKAGE_ROOT = resolve(fileURLToPath(import.meta.url), '../../../..');
export const CLI = resolve(PACKAGE_ROOT, 'bin', 'cli.js');

/** Whether npm could have a package of this name. Such a name cannot lead out of `node_modules`. */
export const isPackageName = (name: string) => /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i.test(name);
