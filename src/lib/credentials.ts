// Redacts credentials that someone pastes into a message, so that they reach no file or prompt.

const CREDENTIAL_VARIABLE = /(?:KEY|TOKEN|SECRET|PASSWORD)$/;
/** A shorter value is a placeholder such as "ollama", and may also be an ordinary word. */
const MIN_SECRET_LENGTH = 12;

/** The key formats of model providers, GitHub, ntfy and Telegram bots. */
const KEY_FORMATS =
  /\b(?:sk-(?=[\w-]{0,64}\d)[\w-]{16,}|(?:gh[pousr]|github_pat|tk)_\w{28,}|\d{8,12}:[\w-]{35,})/g;

export const isLongEnoughForSecret = (value: string) => value.length >= MIN_SECRET_LENGTH;

/** The values of the environment variables that are named like credentials. */
export function secretsIn(env = process.env): string[] {
  return Object.keys(env)
    .filter((name) => CREDENTIAL_VARIABLE.test(name))
    .map((name) => env[name]?.trim() ?? '')
    .filter(isLongEnoughForSecret);
}

/** Redacts the secrets, and known key formats. Reading the environment is slow, so a batch passes `secrets`. */
export function withoutCredentials(text: string, secrets = secretsIn()): string {
  return secrets
    .reduce((redacted, value) => redacted.replaceAll(value, '[secret]'), text)
    .replace(KEY_FORMATS, '[secret]');
}
