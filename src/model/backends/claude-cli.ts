// A backend that calls the owner's Claude Code CLI as a plain model. Prompts contain text from the
// web, so every feature that could act on this machine or read from it is disabled.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { withoutLimits } from '../../lib/validate.ts';
import { base64Of, hasImages } from '../images.ts';
import { FREE } from '../pricing.ts';
import type { Backend, BackendRequest } from '../types.ts';
import { readResult } from './claude-result.ts';
import { findProgram } from './find-program.ts';
import { runProgram } from './program.ts';

const NOT_INSTALLED_MESSAGE = t`"claude" is not on PATH. Install Claude Code and sign in, or choose another engine.backend.`;

/** A CLI release that lacks one of these flags refuses to start, so it never runs unrestricted. */
const RESTRICTION_FLAGS = [
  ...['--tools', '', '--strict-mcp-config', '--disallowedTools', 'mcp__*'],
  ...['--safe-mode', '--disable-slash-commands', '--no-session-persistence'],
];

const FIXED_VARIABLES = {
  CLAUDE_CODE_SAFE_MODE: '1',
  // Without this, "@path" in a prompt attaches that file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  // The default of ten retries makes failures slow, and the engine retries anyway.
  CLAUDE_CODE_MAX_RETRIES: '1',
  // The default is five requests for a valid answer, though the engine has reserved the cost of one.
  MAX_STRUCTURED_OUTPUT_RETRIES: '1',
  // Some models stop thinking with the first. The others always think, and the second turns it down.
  MAX_THINKING_TOKENS: '0',
  CLAUDE_CODE_EFFORT_LEVEL: 'low',
};

/**
 * What the CLI needs to find its login and to tell the time. ANTHROPIC_API_KEY is left out, because
 * it would be billed instead of the subscription.
 */
const INHERITED_VARIABLES = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'LANG', 'TMPDIR', 'XDG_CONFIG_HOME', 'CLAUDE_CONFIG_DIR'],
  ...['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'USERPROFILE', 'APPDATA', 'SystemRoot'],
  ...['LOCALAPPDATA', 'CLAUDE_CODE_GIT_BASH_PATH', 'TZ'],
];
const PROXY_VARIABLES = [
  'https_proxy',
  'HTTPS_PROXY',
  'http_proxy',
  'HTTP_PROXY',
  'no_proxy',
  'NO_PROXY',
];

/** Used when the system prompt is empty, so that the CLI's built-in one is always replaced. */
const DEFAULT_SYSTEM_PROMPT = 'Answer as asked.';
/** Extra output tokens for the wrapper that the CLI puts around a structured answer. */
const WRAPPER_TOKENS = 200;
/** Extra output tokens for the thinking that cannot be switched off. */
const THINKING_TOKENS = 800;

/** Pictures can be given only as a stream of JSON messages, and the output must then be one too. */
const STREAM_FLAGS = [
  '--input-format',
  'stream-json',
  '--output-format',
  'stream-json',
  '--verbose',
];

function streamedMessage({ text, images = [] }: BackendRequest): string {
  const blocks = images.map((image) => ({
    type: 'image',
    source: { type: 'base64', media_type: image.type, data: base64Of(image) },
  }));
  const message = { role: 'user', content: [...blocks, { type: 'text', text }] };
  return `${JSON.stringify({ type: 'user', message })}\n`;
}

export function claudeCli({ config, net, time }: Context): Backend {
  const { proxy } = config.web;

  function environment({ maxTokens }: BackendRequest) {
    const names =
      proxy === undefined ? [...INHERITED_VARIABLES, ...PROXY_VARIABLES] : INHERITED_VARIABLES;
    return {
      ...Object.fromEntries(names.map((name) => [name, process.env[name]])),
      ...(proxy && { HTTPS_PROXY: proxy }),
      ...FIXED_VARIABLES,
      CLAUDE_CODE_OAUTH_TOKEN: net.secret('CLAUDE_CODE_OAUTH_TOKEN'),
      CLAUDE_CODE_MAX_OUTPUT_TOKENS: `${maxTokens}`,
    };
  }

  const argumentsFor = (
    { model, schema, images, route = config.engine }: BackendRequest,
    systemFile: string,
  ) => [
    '-p',
    ...(hasImages({ images }) ? STREAM_FLAGS : ['--output-format', 'json']),
    ...['--model', model, '--system-prompt-file', systemFile],
    ...RESTRICTION_FLAGS,
    // The CLI would reject a whole answer for one long field, which the engine only shortens.
    ...(route.jsonMode === 'json_schema'
      ? ['--json-schema', JSON.stringify(withoutLimits(schema))]
      : []),
  ];

  return {
    name: 'claude-cli',
    models: { fast: 'haiku', deep: 'sonnet' },

    lacks: () => (findProgram('claude') ? undefined : NOT_INSTALLED_MESSAGE),

    // A subscription has no per-call cost. A price in `engine.prices` overrides this.
    describe: async () => ({ price: FREE, reasoningTokens: WRAPPER_TOKENS + THINKING_TOKENS }),

    takesImages: async () => true,

    async call(request) {
      const program = findProgram('claude');
      if (!program) throw new Fault('setup', NOT_INSTALLED_MESSAGE, { usd: 0 });

      const folder = mkdtempSync(join(tmpdir(), 'hh-claude-'));
      const cwd = join(folder, 'empty');
      const systemFile = join(folder, 'system.md');

      try {
        mkdirSync(cwd);
        writeFileSync(systemFile, request.system || DEFAULT_SYSTEM_PROMPT);

        const running = runProgram(program, argumentsFor(request, systemFile), {
          cwd,
          env: environment(request),
          input: hasImages(request) ? streamedMessage(request) : request.text,
          timeoutMs: config.engine.timeoutSeconds * SECOND,
          signal: time.stopping,
        });
        return readResult(await time.working(running), time.now(), net.scrub);
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  };
}
