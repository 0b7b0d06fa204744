// The page's static files, and the manifest with which a phone adds it to the home screen.
import { readFileSync } from 'node:fs';
import type { Context } from '../kernel.ts';
import { html } from '../lib/html.ts';
import { Asset, type Route } from './types.ts';

/** In the order of the cascade. They are served as one file. */
const STYLES = [
  'base',
  'layout',
  'navigation',
  'forms',
  'parts',
  'sky',
  'scene',
  'day',
  'line',
  'why',
  'figures',
  'clock',
  'mind',
  'beliefs',
  'journal',
  'talk',
  'drafts',
  'setup',
];
const SCRIPTS = ['page', 'refresh', 'morph', 'place', 'forms', 'compose'];
const ICON_SIZES = [192, 512];
const PAPER = { light: '#faf6ee', dark: '#17171f' };

const read = (file: string) => readFileSync(new URL(`./browser/${file}`, import.meta.url));
const styles = () => STYLES.map((name) => read(`styles/${name}.css`)).join('\n');

/** These are the same for every life, and need no cookie: the sign-in page and the home screen use them. */
export const PUBLIC_ASSETS = new Map<string, () => Asset>([
  ['/panel.css', () => new Asset('text/css', styles())],
  ['/icon.svg', () => new Asset('image/svg+xml', read('icon.svg'))],
  ...ICON_SIZES.map((size): [string, () => Asset] => [
    `/icon-${size}.png`,
    () => new Asset('image/png', read(`icon-${size}.png`)),
  ]),
]);

/** The start of every page. */
export const head = (title: string) => html`<meta charset="utf-8">
  <meta name="viewport"
    content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
  <meta name="theme-color" content="${PAPER.light}" media="(prefers-color-scheme: light)">
  <meta name="theme-color" content="${PAPER.dark}" media="(prefers-color-scheme: dark)">
  <title>${title}</title>
  <link rel="icon" href="/icon.svg">
  <link rel="apple-touch-icon" href="/icon-192.png">
  <link rel="stylesheet" href="/panel.css">`;

export function assetRoutes({ persona }: Context): Route[] {
  const manifest = {
    name: persona.name,
    lang: persona.locale.tag,
    start_url: '/',
    display: 'standalone',
    background_color: PAPER.light,
    icons: ICON_SIZES.map((size) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };

  const route = (name: string, type: string, text: () => string): Route => ({
    name,
    path: `/${name}`,
    handle: () => new Asset(type, text()),
  });

  return [
    route('panel.webmanifest', 'application/manifest+json', () => JSON.stringify(manifest)),
    ...SCRIPTS.map((name) => route(`${name}.js`, 'text/javascript', () => `${read(`${name}.js`)}`)),
  ];
}
