// Tells by its name a file that holds credentials, which a backup must leave out.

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
