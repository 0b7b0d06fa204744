// The `claude-cli` backend with the real Claude Code program, against a loopback stand-in for the API.
// It needs no login. CLAUDE_VERSION picks another release.
import { fromNpm } from './install.js';
import { checkFile, noteVersion } from './report.js';

const RELEASE = { program: 'claude', version: process.env.CLAUDE_VERSION || '2.1.358' };

export async function run() {
  const { program, version } = await fromNpm('@anthropic-ai/claude-code', RELEASE);
  noteVersion('Claude Code', version);

  // The checks change PATH and HOME and remove the proxy, which the other parts need.
  process.env.CLAUDE_PROGRAM = program;
  await checkFile(new URL('claude-checks.js', import.meta.url));
}
