// Knows which variables hold credentials, and redacts those that someone pastes into a message, so
// that they reach no file or prompt.

const CREDENTIAL_VARIABLE = /(?:KEY|TOKEN|SECRET|PASSWORD)$/;
/** A shorter value is a placeholder such as "ollama", and may also be an ordinary word. */
const MIN_SECRET_LENGTH = 12;

/** The key formats of model providers, GitHub, ntfy and Telegram bots. */
const KEY_FORMATS =
  /\b(?:sk-(?=[\w-]{0,64}\d)[\w-]{16,}|(?:gh[pousr]|github_pat|tk)_\w{28,}|\d{8,12}:[\w-]{35,})/g;

/** Gemini's and Zhipu's keys, which have no "sk-". */
const OTHER_KEY_FORMATS = /\b(?:AIza[\w-]{35,}|[\da-f]{32}\.[A-Za-z\d]{16}\b)/g;

/** A part of every format above. It is six times quicker to look for, and every prompt is searched. */
const SIGN_OF_KEY = /sk-|_\w{28}|:[\w-]{35}|AIza|\.[A-Za-z\d]{16}/;

const USUAL_KEY_VARIABLES = new Map([
  ['openrouter', 'OPENROUTER_API_KEY'],
  ['openai', 'OPENAI_API_KEY'],
]);

interface KeyedRoute {
  backend: string;
  keyVariable?: string;
}

interface KeyedServer {
  url: string;
  keyVariable?: string;
}

/** The variables that a config has named as keys. Like the environment, they belong to the whole process. */
const declaredVariables = new Set<string>();

/** The variable with the key of `engine` or `engine.fallback`. Undefined if its backend takes none. */
export function keyVariableOf({ backend, keyVariable }: KeyedRoute): string | undefined {
  return keyVariable ?? USUAL_KEY_VARIABLES.get(backend);
}

/** The variable with the key of `engine.transcription`. Only OpenAI's own host gets one unasked. */
export function transcriptionKeyVariableOf({ url, keyVariable }: KeyedServer): string | undefined {
  const isOpenAi = new URL(url).origin === 'https://api.openai.com';
  return keyVariable ?? (isOpenAi ? USUAL_KEY_VARIABLES.get('openai') : undefined);
}

export function keyVariablesOf(
  engine: KeyedRoute & { fallback?: KeyedRoute; transcription?: KeyedServer },
): string[] {
  const { fallback, transcription } = engine;
  const variables = [
    keyVariableOf(engine),
    fallback && keyVariableOf(fallback),
    transcription && transcriptionKeyVariableOf(transcription),
  ];
  return [...new Set(variables)].filter((name) => name !== undefined);
}

/** Has these variables redacted from now on, whatever their names look like. */
export function declareCredentials(variables: string[]): void {
  for (const name of variables) declaredVariables.add(name);
}

export const isLongEnoughForSecret = (value: string) => value.length >= MIN_SECRET_LENGTH;

/** The values of the environment variables that are named like credentials, or declared as such. */
export function secretsIn(env = process.env): string[] {
  return Object.keys(env)
    .filter((name) => CREDENTIAL_VARIABLE.test(name) || declaredVariables.has(name))
    .map((name) => env[name]?.trim() ?? '')
    .filter(isLongEnoughForSecret);
}

/** Redacts the secrets, and known key formats. Reading the environment is slow, so a batch passes `secrets`. */
export function withoutCredentials(text: string, secrets = secretsIn()): string {
  const redacted = secrets.reduce((rest, value) => rest.replaceAll(value, '[secret]'), text);
  if (!SIGN_OF_KEY.test(redacted)) return redacted;

  return redacted.replace(KEY_FORMATS, '[secret]').replace(OTHER_KEY_FORMATS, '[secret]');
}
