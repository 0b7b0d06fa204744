// The form of request that one model on an OpenAI-compatible server accepts. It starts from what is
// known of the server, and changes with each refusal that names a field.
import type { Route } from '../../runtime/config.ts';
import type { BackendRequest } from '../types.ts';
import { chatMessages, NO_SYSTEM_ROLE, schemaFormat } from './chat.ts';
import { leavesThinkingOn, thinkingChoicesFor } from './thinking.ts';

const EXPLICIT = { mode: 'explicit' };

export type Dialect = ReturnType<typeof createDialect>;

export function createDialect(server: URL, route: Route) {
  const isOpenAi = server.hostname === 'api.openai.com';
  const thinkingChoices = thinkingChoicesFor(server);

  let { jsonMode } = route;
  let limitField = isOpenAi ? 'max_completion_tokens' : 'max_tokens';
  let hasNoSystemRole = false;
  /** OpenAI's newer models bill a cache write for every prompt, unless caching is made explicit. */
  let caching: 'implicit' | 'explicit' | 'unsupported' = isOpenAi ? 'implicit' : 'unsupported';
  let thinkingChoice = 0;
  /** The server has accepted the thinking fields. */
  let isAccepted = false;

  function bodyOf(request: BackendRequest) {
    const formats = {
      json_schema: schemaFormat(request.name, request.schema),
      json_object: { type: 'json_object' },
      none: undefined,
    };
    const isExplicit = caching === 'explicit';
    const cacheMark = isExplicit ? { prompt_cache_breakpoint: EXPLICIT } : undefined;

    return {
      model: request.model,
      messages: chatMessages(request, { hasNoSystemRole, cacheMark }),
      [limitField]: request.maxTokens,
      response_format: formats[jsonMode],
      prompt_cache_options: isExplicit ? EXPLICIT : undefined,
      ...thinkingChoices[thinkingChoice],
    };
  }

  /** A refusal may not name a thinking field, so until one is accepted any refusal moves on to the next. */
  function tryOtherThinking(refusal: string): boolean {
    const isNamed = Object.keys(thinkingChoices[thinkingChoice] ?? {}).some((field) =>
      refusal.includes(field),
    );
    if (isAccepted && !isNamed) return false;

    isAccepted = false;
    thinkingChoice = (thinkingChoice + 1) % thinkingChoices.length;
    return thinkingChoice > 0;
  }

  /** Changes the rejected field for all later calls. Returns false if nothing is left to try. */
  function adaptTo(refusal: string): boolean {
    if (/response_format|json_schema/.test(refusal) && jsonMode !== 'none') {
      jsonMode = jsonMode === 'json_schema' ? 'json_object' : 'none';
    } else if (refusal.includes('max_completion_tokens') && limitField === 'max_tokens') {
      limitField = 'max_completion_tokens';
    } else if (NO_SYSTEM_ROLE.test(refusal) && !hasNoSystemRole) {
      hasNoSystemRole = true;
    } else if (refusal.includes('prompt_cache') && caching === 'explicit') {
      caching = 'unsupported';
    } else {
      return tryOtherThinking(refusal);
    }
    return true;
  }

  function recordAccepted(hasWrittenCache: boolean) {
    isAccepted = true;
    if (hasWrittenCache && caching === 'implicit') caching = 'explicit';
  }

  const stillThinks = () => leavesThinkingOn(thinkingChoices[thinkingChoice] ?? {});

  return { bodyOf, adaptTo, recordAccepted, stillThinks };
}
