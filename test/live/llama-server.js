// llama.cpp's server, which lists its window and refuses a prompt that is too long.
import { checkBasics, checkSmallWindow } from './checks.js';
import { startLlamaServer } from './servers.js';

const ROUTE = { keyVariable: 'LLAMA_API_KEY' };

export async function run() {
  const server = await startLlamaServer();

  await checkBasics('llama-server', server, ROUTE);
  await checkSmallWindow('llama-server', server, ROUTE);
}
