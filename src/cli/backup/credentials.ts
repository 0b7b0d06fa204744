// What must not travel in a backup: files that hold keys, and secrets written into the config.

const KEY_FILES = [
  /^\.env(?:rc|\..*)?$/,
  /\.(?:env|token|key|pem|p12|pfx|jks|keystore)$/,
  /^\.(?:npmrc|netrc|git-credentials|ssh|aws|gnupg)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)$/,
  /^\.?(?:credentials|secrets?)(?:\.(?:json|ya?ml|toml|txt))?$/,
];

export const isKeyFile = (name: string) => KEY_FILES.some((sign) => sign.test(name.toLowerCase()));

const SECRET_NAME = String.raw`(?:[\w-]*(?:api[-_]?key|token|password|secret)|key|authorization)`;

/** Each keeps its first group. They work on the text, so the config need not parse. */
const SECRETS: [RegExp, (kept: string) => string][] = [
  [/(\b[a-z][a-z\d+.-]*:\\?\/\\?\/)[^"/\s]+@/gi, () => 'the login in an address'],
  [new RegExp(`([?&]${SECRET_NAME}=)[^"&#\\\\]+`, 'gi'), () => 'a key in an address'],
  [
    new RegExp(String.raw`("${SECRET_NAME}"\s*:\s*")(?:[^"\\]|\\.)+`, 'gi'),
    (kept) => `the value of "${kept.split('"')[1]}"`,
  ],
];

/** The text of a config without its secrets, and what each of them was. */
export function withoutSecrets(config: string): { text: string; removed: string[] } {
  const removed = new Set<string>();
  let text = config;

  for (const [sign, describe] of SECRETS) {
    text = text.replace(sign, (_, kept: string) => {
      removed.add(describe(kept));
      return kept;
    });
  }
  return { text, removed: [...removed] };
}
