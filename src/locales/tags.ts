// Language tags, as a persona or the environment gives them.

/** The language without its region: "zh" for "zh-TW" and for "zh_CN.UTF-8". */
export function baseLanguage(tag: string): string {
  return tag.toLowerCase().replace(/[^a-z].*/s, '');
}
