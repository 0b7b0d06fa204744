// A daemon waits nearly all day, so it has V8 favour memory over speed. This must come before its
// code is loaded, which would otherwise grow the young generation for good.
import { createRequire } from 'node:module';

const v8: typeof import('node:v8') = createRequire(import.meta.url)('node:v8');

v8.setFlagsFromString('--optimize-for-size');
v8.setFlagsFromString('--semi-space-growth-factor=1');

// Its compilers would hold about 8 MB, to save milliseconds in a step that waits seconds for a model.
for (const compiler of ['sparkplug', 'maglev', 'turbofan']) {
  v8.setFlagsFromString(`--no-${compiler}`);
}
