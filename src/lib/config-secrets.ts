// Finds the secrets that are written in the text of a config.
import { t } from './translate.ts';

interface SecretKind {
  /** Its first group is the text before the secret, which is kept. */
  pattern: RegExp;
  describe(prefix: string): string;
}

const SECRET_NAME = String.raw`(?:[\w-]*(?:api[-_]?key|token|password|secret)|key|authorization)`;

/** The patterns match text, so they also clean a config that is not valid JSON. */
const SECRET_KINDS: SecretKind[] = [
  {
    pattern: /(\b[a-z][a-z\d+.-]*:\\?\/\\?\/)[^"/\s]+@/gi,
    describe: () => t`the login in an address`,
  },
  {
    pattern: new RegExp(`([?&]${SECRET_NAME}=)[^"&#\\\\]+`, 'gi'),
    describe: () => t`a key in an address`,
  },
  {
    pattern: new RegExp(String.raw`("${SECRET_NAME}"\s*:\s*")(?:[^"\\]|\\.)+`, 'gi'),
    describe: (prefix) => t`the value of "${prefix.split('"')[1]}"`,
  },
];

/** The text of a config with `mark` for each secret, and a description of each one that was removed. */
export function withoutSecrets(config: string, mark = ''): { text: string; removed: string[] } {
  const removed = new Set<string>();
  let text = config;

  for (const { pattern, describe } of SECRET_KINDS) {
    text = text.replace(pattern, (_, prefix: string) => {
      removed.add(describe(prefix));
      return prefix + mark;
    });
  }
  return { text, removed: [...removed] };
}
