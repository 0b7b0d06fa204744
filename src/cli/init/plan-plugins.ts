// Plans the plugins folder, with a tsconfig.json that tells an editor where the package's types are.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder } from '../../lib/files.ts';
import { PACKAGE_ROOT } from '../../lib/package.ts';
import { t } from '../../lib/translate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { type Change, checkWritable, jsonText, writeFile } from './change.ts';

export const TYPE_PATHS = {
  'human-harness': [join(PACKAGE_ROOT, 'dist', 'src', 'index.d.ts')],
  'human-harness/testing': [join(PACKAGE_ROOT, 'dist', 'src', 'testing.d.ts')],
};

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'preserve',
    strict: true,
    noEmit: true,
    allowJs: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    paths: TYPE_PATHS,
  },
};

export function planPlugins({ home, plugins }: Paths): Change {
  const tsconfig = join(plugins, 'tsconfig.json');
  const manifest = join(plugins, 'package.json');
  // In a checkout, an editor finds the types by the package's own name.
  const isCheckout = home === PACKAGE_ROOT && existsSync(join(PACKAGE_ROOT, 'src'));

  const hasTsconfig = existsSync(tsconfig);
  if (!hasTsconfig) checkWritable(tsconfig);

  return (report) => {
    makeFolder(plugins);
    if (!isCheckout && !hasTsconfig) writeFile(tsconfig, jsonText(TSCONFIG));

    // Without this file a .ts plugin is loaded as CommonJS, and cannot use top-level await.
    if (!isCheckout && !existsSync(manifest)) writeFile(manifest, jsonText({ type: 'module' }));

    report(t`Plugins: any that you save in ${plugins}`);
  };
}
