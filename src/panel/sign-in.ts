// The page for a visitor who is not let in. It says nothing of the life, not even its name.
import { type Html, html } from '../lib/html.ts';
import type { Locale } from '../locales/types.ts';
import { head } from './assets.ts';

export type Refusal = 'noToken' | 'wrongToken' | 'foreign';

export function signInPage({ tag, panel }: Locale, why: Refusal, { searchParams }: URL): Html {
  const say = panel.signIn;

  // The query is sent again with the token, so that the visitor arrives where they meant to.
  const place = [...searchParams]
    .filter(([name]) => name !== 'token')
    .map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`);

  const form = html`<form method="get">
    ${place}
    <input name="token" required autocomplete="off" autocapitalize="off" spellcheck="false"
      placeholder="${say.field}" aria-label="${say.field}">
    <button>${say.enter}</button>
  </form>
  <p class="key">${say.where}</p>`;

  return html`<!doctype html>
    <html lang="${tag}">
      ${head(say.title)}
      <main class="sign-in">
        <img src="/icon.svg" alt="" width="56" height="56">
        <h1>${say.title}</h1>
        <p>${say[why]}</p>
        ${why !== 'foreign' && form}
      </main>
    </html>`;
}
