// Translates errors and notices. The English text stays in the code, where a search finds it.

/** Translations by their English text. In both, `{0}` stands for the first value. */
export type Messages = Readonly<Record<string, string>>;

let messages: Messages = {};

/** Sets the translations of this process. A constant that uses `t` needs them before its module loads. */
export function useMessages(translations: Messages): void {
  messages = translations;
}

/** Tags a template that a person will read as an error or a notice. Without a translation it stays English. */
export function t(parts: TemplateStringsArray, ...values: unknown[]): string {
  const english = parts.reduce((text, part, index) => `${text}{${index - 1}}${part}`);
  return (messages[english] ?? english).replace(/\{(\d+)\}/g, (_, index) => `${values[index]}`);
}
