// Turns a prompt into the text that is sent, and cuts it to fit the model's context window.
import { Fault } from '../lib/fault.ts';
import { sum } from '../lib/math.ts';
import { selectPassages } from '../lib/passages.ts';
import type { Schema } from '../lib/schema.ts';
import { countTokens, cutToTokens, oneLine, plain } from '../lib/text.ts';
import { describeSchema } from '../lib/validate.ts';
import type { Locale } from '../locales/types.ts';
import type { Excerpt, Prompt } from './types.ts';

/** Room for the tokens that a chat template adds around the messages. */
const TEMPLATE_TOKENS = 32;
const DEFAULT_ANSWER_TOKENS = 300;

/** Divides `room` among sizes. Small ones get all that they need, and large ones share the rest equally. */
function share(sizes: number[], room: number): number[] {
  if (sum(sizes) <= room) return sizes;

  let left = room;
  let limit = Infinity;

  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const even = Math.floor(left / (sizes.length - index));
    if (size > even) {
      limit = even;
      break;
    }
    left -= size;
  }
  return sizes.map((size) => Math.min(size, limit));
}

function fitLines(lines: readonly string[], tokens: number, gap = '\n'): string {
  const shares = share(lines.map(countTokens), tokens - lines.length);
  return lines
    .map((line, index) => cutToTokens(line, shares[index] ?? 0))
    .filter(Boolean)
    .join(gap);
}

/** Stops material from closing its tag, and from spelling one of a model's control tokens. */
const escapeTags = (text: string) => plain(text).replace(/<(?=\s*[/|｜a-z])/gi, '‹');

/** The size of a piece of material in tokens, and a function that cuts it to fewer. */
function measure(content: string | readonly string[] | Excerpt) {
  if (typeof content === 'object' && 'about' in content) {
    const text = escapeTags(content.text);
    return {
      size: countTokens(text),
      cutTo: (tokens: number) => selectPassages(text, content.about, tokens),
    };
  }

  const lines = (typeof content === 'string' ? [content] : content.map(oneLine))
    .filter(Boolean)
    .map(escapeTags);
  return {
    size: sum(lines.map(countTokens)) + lines.length,
    cutTo: (tokens: number) => fitLines(lines, tokens),
  };
}

/** Describes the schema in words, because many servers enforce it without showing it to the model. */
function describe({ properties = {} }: Schema): string[] {
  return Object.entries(properties).map(([key, value]) => {
    const kind = value.items
      ? `a list, each ${describeSchema(value.items)}`
      : describeSchema(value);
    const meaning = value.description && value.description !== kind ? `${value.description}; ` : '';
    return `- "${key}": ${meaning}${kind}`;
  });
}

export function fit(
  prompt: Prompt<unknown>,
  contextTokens: number,
  frame: Locale['prompts']['frame'],
  complaint?: string,
) {
  const maxTokens = Math.min(
    prompt.maxTokens ?? DEFAULT_ANSWER_TOKENS,
    Math.floor(contextTokens / 4),
  );
  const material = Object.entries(prompt.material ?? {})
    .map(([tag, content]) => ({ tag, ...measure(content) }))
    .filter(({ size }) => size > 0);

  const task = [
    material.length > 0 && frame.quoted,
    prompt.text,
    complaint && `${frame.again} ${cutToTokens(complaint, 60)}`,
    frame.answer,
    ...describe(prompt.schema),
  ]
    .filter(Boolean)
    .join('\n');

  const wrap = (tag: string, text: string) => `<${tag}>\n${text}\n</${tag}>\n\n`;
  const fixed = task + material.map(({ tag }) => wrap(tag, '')).join('');
  const room = contextTokens - maxTokens - TEMPLATE_TOKENS - countTokens(fixed);
  if (room < 0) {
    throw new Fault(
      'context',
      `The prompt "${prompt.name}" does not fit. Raise engine.contextTokens.`,
    );
  }

  const system = prompt.system ?? '';
  const systemSize = countTokens(system);
  const sizes = material.map(({ size }) => size);
  const [forSystem = 0, ...shares] = share([systemSize, ...sizes], room);
  const quoted = material.map(({ tag, cutTo }, index) => wrap(tag, cutTo(shares[index] ?? 0)));

  // The identity is cut paragraph by paragraph, so that its last part is never lost.
  const fits = forSystem >= systemSize;
  const fitted = fits ? system : fitLines(system.split('\n\n'), forSystem, '\n\n');

  return { system: fitted, text: quoted.join('') + task, maxTokens };
}
