// Turns a prompt into the text that is sent, and cuts it to fit the model's context window.

import { Fault } from '../lib/fault.ts';
import { sum } from '../lib/math.ts';
import type { Schema } from '../lib/schema.ts';
import { countTokens, cutToTokens } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { describeSchema, withoutDescriptions } from '../lib/validate.ts';
import type { Locale } from '../locales/types.ts';
import type { Fitted } from './call.ts';
import { cutEachLine, measure } from './material.ts';
import { share } from './share.ts';
import type { Prompt } from './types.ts';

/** A line of the material or of the system prompt. */
export interface QuotedLine {
  tag: string;
  text: string;
}

export interface FittedPrompt extends Fitted {
  /** The text without any material. */
  task: string;
  lines(): QuotedLine[];
}

/** Room for the tokens that a chat template adds around the messages. */
const TEMPLATE_TOKENS = 32;
/** Room for what a backend's request has beside the messages and the schema. */
const ENVELOPE_BYTES = 600;
/** No text has more bytes for each counted token than this, unless JSON has to escape it. */
const BYTES_PER_TOKEN = 3;
const DEFAULT_ANSWER_TOKENS = 300;

const wrap = (tag: string, text: string) => `<${tag}>\n${text}\n</${tag}>\n\n`;

/** Describes the schema in words, because many servers enforce it without showing it to the model. */
function describe({ properties = {} }: Schema, indent = ''): string[] {
  return Object.entries(properties).flatMap(([key, value]) => {
    const kind = value.items
      ? `a list, each ${describeSchema(value.items)}`
      : describeSchema(value);
    const meaning = value.description && value.description !== kind ? `${value.description}; ` : '';
    return [`${indent}- "${key}": ${meaning}${kind}`, ...describe(value.items ?? {}, '  ')];
  });
}

const linesOf = ({ tag, text }: QuotedLine): QuotedLine[] =>
  text.split('\n').flatMap((line) => (line.trim() ? { tag, text: line } : []));

/** `isRefused` tells the lines that the provider is known to refuse. They are left out. */
export function fit(
  prompt: Prompt<unknown>,
  contextTokens: number,
  frame: Locale['prompts']['frame'],
  complaint?: string,
  isRefused?: (line: string) => boolean,
): FittedPrompt {
  const { system = '', schema, weights = {}, maxBytes } = prompt;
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
    ...describe(schema),
  ]
    .filter(Boolean)
    .join('\n');

  const fixed = task + material.map(({ tag }) => wrap(tag, '')).join('');
  const window = contextTokens - maxTokens - TEMPLATE_TOKENS - countTokens(fixed);
  if (window < 0) {
    const cause = t`The prompt "${prompt.name}" does not fit in ${Math.floor(contextTokens)} tokens.`;
    throw new Fault('context', t`${cause} Raise engine.contextTokens, and the server's window.`);
  }

  const pieces = [{ tag: 'system', size: countTokens(system) }, ...material];
  const sizes = pieces.map(({ size }) => size);
  const pieceWeights = pieces.map(({ tag }) => weights[tag] ?? 1);

  function allowed(tag: string, text: string): QuotedLine {
    if (!isRefused) return { tag, text };

    const kept = text.split('\n').filter((line) => !isRefused(line));
    if (tag === prompt.subject && kept.length === 0) {
      throw new Fault('filtered', t`The model's provider refuses the text of this ${tag}.`);
    }
    return { tag, text: kept.join('\n') };
  }

  function fitTo(room: number): FittedPrompt {
    const [forSystem = 0, ...shares] = share(sizes, room, pieceWeights);
    const shown = material.map(({ tag, cutTo }, index) => allowed(tag, cutTo(shares[index] ?? 0)));
    const quoted = shown.map(({ tag, text }) => (text ? wrap(tag, text) : ''));
    const isClosed = prompt.closingTag !== undefined && material.at(-1)?.tag === prompt.closingTag;
    const closing = isClosed ? `\n\n${quoted.pop()?.trimEnd()}` : '';

    // The identity is cut paragraph by paragraph, so that its last part is never lost.
    const fits = forSystem === sizes[0];
    const whole = fits ? system : cutEachLine(system.split('\n\n'), forSystem, '\n\n');
    const identity = allowed('system', whole);

    return {
      system: identity.text,
      text: quoted.join('') + task + closing,
      maxTokens,
      task,
      lines: () => [...shown, identity].flatMap(linesOf),
    };
  }

  let room = Math.min(window, sum(sizes));
  for (;;) {
    const fitted = fitTo(room);
    if (!maxBytes || room <= 0) return fitted;

    const body = [
      { system: fitted.system, text: fitted.text, maxTokens },
      withoutDescriptions(schema),
    ];
    const excess = Buffer.byteLength(JSON.stringify(body)) + ENVELOPE_BYTES - maxBytes;
    if (excess <= 0) return fitted;
    room = Math.max(0, room - Math.min(Math.ceil(room / 2), Math.ceil(excess / BYTES_PER_TOKEN)));
  }
}
