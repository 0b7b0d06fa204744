// Installs the servers: Ollama and llama.cpp from conda-forge, and LiteLLM from PyPI.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cached, execute } from './cache.js';

/** Resolves to the program's path, and its package's version. */
async function fromCondaForge(name, program) {
  const folder = await cached(name, (prefix) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    // The builds for a graphics card are gigabytes larger.
    const spec = process.platform === 'linux' ? `${name}=*=cpu*` : name;
    execute('micromamba', ['create', '--yes', '--prefix', prefix, ...channel, spec]);
  });

  // conda-forge's llama-server does not know its own build number, but the package's record does.
  const record = readdirSync(join(folder, 'conda-meta')).find((file) =>
    file.startsWith(`${name}-`),
  );
  return { program: join(folder, 'bin', program), version: record.split('-').at(-2) };
}

export const installOllama = () => fromCondaForge('ollama', 'ollama');

export const installLlamaServer = () => fromCondaForge('llama.cpp', 'llama-server');

export async function installLiteLlm() {
  const folder = await cached('litellm', (venv) => {
    execute('python3', ['-m', 'venv', venv]);
    execute(join(venv, 'bin', 'pip'), ['install', '--no-compile', 'litellm[proxy]']);
  });

  const [, version] = /^Version: (.+)$/m.exec(
    execute(join(folder, 'bin', 'pip'), ['show', 'litellm']),
  );
  return { program: join(folder, 'bin', 'litellm'), version };
}
