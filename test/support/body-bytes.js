// The size of the HTTP body that a chat-completions server would get for a backend's request.
import { chatMessages, schemaFormat } from '../../dist/src/model/backends/chat.js';

export const bodyBytes = (request) =>
  Buffer.byteLength(
    JSON.stringify({
      model: request.model,
      messages: chatMessages(request),
      max_tokens: request.maxTokens,
      response_format: schemaFormat(request.name, request.schema),
    }),
  );
