// Finds the credentials that a backup must not hold: key files, and secrets written in the config.

export { withoutSecrets } from '../../lib/config-secrets.ts';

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
