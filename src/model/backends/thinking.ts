// The request fields that turn a model's thinking off, or else down. Each provider has its own, and
// its models differ, so each has a list to try in order until the server accepts one.

export type ThinkingFields = Record<string, unknown>;

const effort = (level: string) => ({ reasoning_effort: level });
const DISABLED = { thinking: { type: 'disabled' } };
const QWEN_OFF = { enable_thinking: false };
const TEMPLATE_OFF = { chat_template_kwargs: QWEN_OFF };

const BY_HOST: [RegExp, ThinkingFields[]][] = [
  [/^api\.openai\.com$/, [effort('none'), effort('minimal'), effort('low')]],
  [/^generativelanguage\.googleapis\.com$/, [effort('low')]],
  [/^api\.deepseek\.com$/, [DISABLED]],
  [/\.aliyuncs\.com$/, [QWEN_OFF]],
  [/^api\.moonshot\.(?:ai|cn)$|^api\.z\.ai$|^open\.bigmodel\.cn$/, [DISABLED, effort('low')]],
  [/^api\.mistral\.ai$/, [effort('none')]],
];

/** llama.cpp, LM Studio and vLLM each read one of the first entry's fields and ignore the others. */
const FOR_ANY_SERVER = [
  { ...effort('none'), ...TEMPLATE_OFF, ...QWEN_OFF },
  effort('none'),
  { ...effort('low'), ...TEMPLATE_OFF },
  effort('low'),
  TEMPLATE_OFF,
  QWEN_OFF,
];

/** The last choice has no fields. */
export function thinkingChoicesFor({ hostname }: URL): ThinkingFields[] {
  const [, choices = FOR_ANY_SERVER] = BY_HOST.find(([host]) => host.test(hostname)) ?? [];
  return [...choices, {}];
}

/** Whether a model still thinks with these fields. */
export const leavesThinkingOn = ({ reasoning_effort: level = 'none' }: ThinkingFields) =>
  level !== 'none';
