// The plugins folder, with a tsconfig.json that shows an editor where our types are installed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder } from '../../lib/files.ts';
import { PACKAGE_ROOT } from '../../lib/package.ts';
import type { Paths } from '../../runtime/paths.ts';
import { type Change, checkWritable, jsonText, write } from './change.ts';

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'preserve',
    strict: true,
    noEmit: true,
    allowJs: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    paths: { 'human-harness': [join(PACKAGE_ROOT, 'dist', 'src', 'index.d.ts')] },
  },
};

export function planPlugins({ home, plugins }: Paths): Change {
  const file = join(plugins, 'tsconfig.json');
  const manifest = join(plugins, 'package.json');
  // In a checkout an editor finds the types by the package's own name.
  const isCheckout = home === PACKAGE_ROOT && existsSync(join(PACKAGE_ROOT, 'src'));
  const isPresent = existsSync(file);
  if (!isPresent) checkWritable(file);

  return (tell) => {
    makeFolder(plugins);
    if (!isPresent && !isCheckout) write(file, jsonText(TSCONFIG));
    // Without this a .ts plugin is taken for CommonJS, and cannot await at its top level.
    if (!isCheckout && !existsSync(manifest)) write(manifest, jsonText({ type: 'module' }));
    tell(`Plugins: any that you save in ${plugins}`);
  };
}
