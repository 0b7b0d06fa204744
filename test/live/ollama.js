// Ollama, through its own API and through its OpenAI route, which cuts a long prompt silently.
import { checkBasics, checkSmallWindow } from './checks.js';
import { startOllama } from './servers.js';

export async function run() {
  const server = await startOllama();

  await checkBasics('Ollama', server, { backend: 'ollama' });
  await checkBasics('Ollama /v1', server);
  await checkSmallWindow('Ollama /v1', server);
}
