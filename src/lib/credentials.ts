// Keeps a key that someone pastes into a message off the disk and out of prompts.

const CREDENTIAL = /(?:KEY|TOKEN|SECRET|PASSWORD)$/;
/** A shorter value is a stand-in such as "ollama", and may well be a word. */
const LEAST_LENGTH = 12;

/** The text without the value of any variable whose name marks it as a credential. */
export function withoutCredentials(text: string, env = process.env): string {
  return Object.keys(env)
    .filter((name) => CREDENTIAL.test(name))
    .map((name) => env[name]?.trim() ?? '')
    .filter((value) => value.length >= LEAST_LENGTH)
    .reduce((rest, value) => rest.replaceAll(value, '[secret]'), text);
}
