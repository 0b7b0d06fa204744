// The owner's own Claude Code, as a model and nothing more. Prompts hold text from the web, so
// all that would let the program act on this machine, or read from it, is switched off.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { SECOND } from '../../lib/units.ts';
import { FREE } from '../pricing.ts';
import type { Backend, BackendRequest } from '../types.ts';
import { readResult } from './claude-result.ts';
import { findProgram, runProgram } from './program.ts';

const MISSING =
  '"claude" is not on PATH. Install Claude Code and sign in, or choose another engine.backend.';

/** A release that is too old for one of these refuses to start, and so never runs unguarded. */
const ONLY_A_MODEL = [
  ...['--tools', '', '--strict-mcp-config', '--disallowedTools', 'mcp__*'],
  ...['--safe-mode', '--disable-slash-commands', '--no-session-persistence'],
];

const SWITCHES = {
  CLAUDE_CODE_SAFE_MODE: '1',
  // Otherwise "@path" in a prompt pulls in that file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  // Its own ten would make a failure slow, and the engine tries again in any case.
  CLAUDE_CODE_MAX_RETRIES: '1',
  MAX_THINKING_TOKENS: '0',
};

/** What it needs to find its login. ANTHROPIC_API_KEY would be billed in the login's place. */
const INHERITED = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'LANG', 'TMPDIR', 'XDG_CONFIG_HOME', 'CLAUDE_CONFIG_DIR'],
  ...['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'USERPROFILE', 'APPDATA', 'SystemRoot'],
];
const PROXIES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY', 'no_proxy', 'NO_PROXY'];

/** Stands in for an empty system prompt, so that the program's own is always replaced. */
const PLAIN_SYSTEM = 'Answer as asked.';
/** Room for what the program wraps a structured answer in. */
const WRAPPING_TOKENS = 200;

export function claudeCli({ config, net, time }: Context): Backend {
  const { jsonMode, timeoutSeconds } = config.engine;
  const { proxy } = config.web;

  function environment({ maxTokens }: BackendRequest) {
    const names = proxy === undefined ? [...INHERITED, ...PROXIES] : INHERITED;
    return {
      ...Object.fromEntries(names.map((name) => [name, process.env[name]])),
      ...(proxy && { HTTPS_PROXY: proxy }),
      ...SWITCHES,
      CLAUDE_CODE_OAUTH_TOKEN: net.secret('CLAUDE_CODE_OAUTH_TOKEN'),
      CLAUDE_CODE_MAX_OUTPUT_TOKENS: `${maxTokens}`,
    };
  }

  const argumentsFor = ({ model, schema }: BackendRequest, systemFile: string) => [
    ...['-p', '--output-format', 'json', '--model', model, '--system-prompt-file', systemFile],
    ...ONLY_A_MODEL,
    ...(jsonMode === 'json_schema' ? ['--json-schema', JSON.stringify(schema)] : []),
  ];

  return {
    name: 'claude-cli',
    models: { fast: 'haiku', deep: 'sonnet' },

    lacks: () => (findProgram('claude') ? undefined : MISSING),

    // A subscription sends no bill for a call. A price in `engine.prices` comes before this one.
    describe: async () => ({ price: FREE, reasoningTokens: WRAPPING_TOKENS }),

    async call(request) {
      const program = findProgram('claude');
      if (!program) throw new Fault('setup', MISSING, { usd: 0 });

      const folder = mkdtempSync(join(tmpdir(), 'hh-claude-'));
      const [cwd, systemFile] = [join(folder, 'empty'), join(folder, 'system.md')];

      try {
        mkdirSync(cwd);
        writeFileSync(systemFile, request.system || PLAIN_SYSTEM);

        const running = runProgram(program, argumentsFor(request, systemFile), {
          cwd,
          env: environment(request),
          input: request.text,
          timeoutMs: timeoutSeconds * SECOND,
          signal: time.stopping,
        });
        return readResult(await time.working(running), time.now(), net.scrub);
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  };
}
