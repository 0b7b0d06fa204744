// Finds the credentials that a backup must not hold: key files, and secrets written in the config.

const CREDENTIAL_FILES = [
  /^\.env(?:rc|\..*)?$/,
  /\.(?:env|token|key|pem|p12|pfx|jks|keystore)$/,
  /^\.(?:npmrc|netrc|git-credentials|ssh|aws|gnupg)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)$/,
  /^\.?(?:credentials|secrets?)(?:\.(?:json|ya?ml|toml|txt))?$/,
];

export function isCredentialFile(name: string): boolean {
  return CREDENTIAL_FILES.some((pattern) => pattern.test(name.toLowerCase()));
}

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
    describe: () => 'the login in an address',
  },
  {
    pattern: new RegExp(`([?&]${SECRET_NAME}=)[^"&#\\\\]+`, 'gi'),
    describe: () => 'a key in an address',
  },
  {
    pattern: new RegExp(String.raw`("${SECRET_NAME}"\s*:\s*")(?:[^"\\]|\\.)+`, 'gi'),
    describe: (prefix) => `the value of "${prefix.split('"')[1]}"`,
  },
];

/** The text of a config without its secrets, and a description of each one that was removed. */
export function withoutSecrets(config: string): { text: string; removed: string[] } {
  const removed = new Set<string>();
  let text = config;

  for (const { pattern, describe } of SECRET_KINDS) {
    text = text.replace(pattern, (_, prefix: string) => {
      removed.add(describe(prefix));
      return prefix;
    });
  }
  return { text, removed: [...removed] };
}
