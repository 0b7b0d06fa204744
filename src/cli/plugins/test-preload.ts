// Node imports this before a plugin's test, which can then import TypeScript and the testing kit.
import { register } from 'node:module';

try {
  (await import('tsx/esm/api')).register({ tsconfig: false });
  // Outside a "type": "module" package, a .ts file is CommonJS.
  (await import('tsx/cjs/api')).register();
} catch (error) {
  // tsx is optional, and a plugin in JavaScript is tested without it.
  if ((error as { code?: string }).code !== 'ERR_MODULE_NOT_FOUND') throw error;
}

register('./test-resolver.js', import.meta.url);
