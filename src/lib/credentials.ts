// Keeps a key that someone pastes into a message off the disk and out of prompts.

const CREDENTIAL = /(?:KEY|TOKEN|SECRET|PASSWORD)$/;
/** A shorter value is a stand-in such as "ollama", and may well be a word. */
const LEAST_LENGTH = 12;

/** The keys that are known by their shape: of model providers, GitHub, ntfy and a Telegram bot. */
const SHAPES =
  /\b(?:sk-(?=[\w-]{0,64}\d)[\w-]{16,}|(?:gh[pousr]|github_pat|tk)_\w{28,}|\d{8,12}:[\w-]{35,})/g;

/** The text without those, and without the value of any variable that is named as a credential. */
export function withoutCredentials(text: string, env = process.env): string {
  return Object.keys(env)
    .filter((name) => CREDENTIAL.test(name))
    .map((name) => env[name]?.trim() ?? '')
    .filter((value) => value.length >= LEAST_LENGTH)
    .reduce((rest, value) => rest.replaceAll(value, '[secret]'), text)
    .replace(SHAPES, '[secret]');
}
