// Turns a note as Obsidian writes it into plain text. A link or an embed becomes its label, and is
// never followed.
import { basename } from 'node:path';
import { cut, oneLine, plain, withoutUrls } from '../../../lib/text.ts';

export interface NoteText {
  title: string;
  /** Its aliases and tags. */
  names: string[];
  text: string;
}

const MAX_TITLE_LENGTH = 90;
const MAX_FRONT_MATTER_LENGTH = 20_000;

/** Its first line must be a property, or else the dashes are a rule above some prose. */
const FRONT_MATTER =
  /^\s*---[^\S\n]*\n((?:(?:#.*|[^\S\n]*)\n){0,20}[^\s:][^\n:]{0,80}:[\s\S]*?\n)?(?:---|\.\.\.)[^\S\n]*(?:\n|$)/;
const PROPERTY = /^([^\s:#-][^:]{0,80}):(?:\s(.*)|$)/;
/** These say how to show a note, and nothing of its subject. */
const DISPLAY_PROPERTIES = ['cssclass', 'cssclasses', 'publish', 'permalink', 'position'];
const NAME_PROPERTIES = ['aliases', 'alias', 'tags', 'tag'];
const LIST_ITEMS = /"[^"]*"|'[^']*'|[^,\s][^,]*/g;

/** Code comes first, since nothing inside it is markup. Then come comments, wiki links and other links. */
const MARKUP =
  /(```[\s\S]*?(?:```|$)|`[^`\n]{1,300}`)|%%[\s\S]*?%%|!?\[\[([^[\]\n]{1,300})\]\]|!?\[([^[\]\n]{0,300})\]\([^()\n]{0,2000}\)/g;
const BLOCK_IDS = /(?:^| )\^[a-z\d-]{1,40}$/gim;
const EMBEDDED_DATA = /data:[\w/+.-]{1,60};base64,[\w+/=]+/g;
const TAGS = /(?<=^|\s)#(?=[\d/_-]{0,20}\p{L})[\p{L}\p{N}/_-]{1,60}/gu;

/** `dir/Note#Heading|label` gives the label, or else "Note > Heading". In a table the bar is escaped. */
function labelOf(link: string): string {
  const [target = '', label = ''] = link.split(/\\?\|/);
  const isSize = /^\d+(?:x\d+)?$/.test(label) && /\.(?!md$)[a-z]{3,4}$/i.test(target);
  if (label.trim() && !isSize) return label.trim();

  const [path = '', ...headings] = target.split('#');
  const name = basename(path.trim()).replace(/\.md$/i, '');
  return [name, ...headings.filter((one) => !one.startsWith('^'))].filter(Boolean).join(' > ');
}

function withoutMarkup(text: string): string {
  return text
    .replace(EMBEDDED_DATA, '')
    .replace(MARKUP, (_, code?: string, link?: string, label = '') =>
      link ? labelOf(link) : (code ?? label),
    )
    .replace(BLOCK_IDS, '');
}

const unquoted = (value: string) => value.trim().replace(/^(["'])(.*)\1$/, '$2');

function valuesIn(written: string, isList: boolean): string[] {
  const value = withoutMarkup(written).trim();
  if (/^[|>][+-]?$/.test(value)) return [];

  const isBracketed = value.startsWith('[') && value.endsWith(']');
  const items = isBracketed ? value.slice(1, -1) : value;
  return (isBracketed || isList ? (items.match(LIST_ITEMS) ?? []) : [value]).map(unquoted);
}

/** The part of YAML that properties use: a value, or a list in brackets or on the lines below. */
function propertiesIn(yaml: string): Map<string, string[]> {
  const properties = new Map<string, string[]>();
  let values: string[] = [];

  for (const line of yaml.split('\n').filter((one) => !one.startsWith('#'))) {
    const [, written, value = ''] = PROPERTY.exec(line) ?? [];
    const key = written && unquoted(written).toLowerCase();
    if (key) {
      values = valuesIn(value, NAME_PROPERTIES.includes(key));
      properties.set(key, values);
    } else {
      values.push(unquoted(withoutMarkup(line.replace(/^\s*- /, ''))));
    }
  }
  return new Map([...properties].map(([key, all]) => [key, all.filter(Boolean)]));
}

const asTitle = (text: string) => cut(withoutUrls(text), MAX_TITLE_LENGTH);

/** As in Obsidian, a note is called by its file's name. */
export const titleFromPath = (path: string) =>
  asTitle(
    basename(path)
      .normalize('NFC')
      .replace(/\.\w+$/, ''),
  );

export function parseNote(path: string, source: string): NoteText {
  const lines = source.replaceAll('\u00a0', ' ').split(/\r\n?|\n/);
  const whole = plain(lines.map((line) => line.trimEnd()).join('\n')).normalize('NFC');
  const title = titleFromPath(path);
  if (!/\.(?:md|markdown)$/i.test(path)) return { title, names: [], text: whole.trim() };

  const [frontMatter = '', yaml = ''] =
    FRONT_MATTER.exec(whole.slice(0, MAX_FRONT_MATTER_LENGTH)) ?? [];
  const properties = propertiesIn(yaml);
  const body = withoutMarkup(whole.slice(frontMatter.length)).trim();
  const [statedTitle] = properties.get('title') ?? [];

  const names = [
    ...NAME_PROPERTIES.flatMap((key) => properties.get(key) ?? []),
    ...(body.match(TAGS) ?? []),
  ];
  const stated = [...properties]
    .filter(([key, values]) => values.length > 0 && !DISPLAY_PROPERTIES.includes(key))
    .map(([key, values]) => oneLine(`${key}: ${values.join(', ')}`));

  return {
    title: asTitle(statedTitle ?? '') || title,
    names: [...new Set(names.map((name) => name.replace(/^#/, '')))],
    text: [stated.join('\n'), body].filter(Boolean).join('\n\n'),
  };
}
