// Fetches the view again and updates the page in place, and fills the details that are open.
import { morph } from './morph.ts';

const parse = (markup: string) => new DOMParser().parseFromString(markup, 'text/html');

let refreshCount = 0;

export async function contentOf(response: Response): Promise<(Node | string)[]> {
  const text = await response.text();
  const isMarkup = response.headers.get('content-type')?.startsWith('text/html');
  return isMarkup ? [...parse(text).body.childNodes] : [text];
}

/** Fetches the content each time the element opens, and again if its address changes while it is open. */
export async function loadDetails(details: HTMLDetailsElement) {
  const container = details.querySelector<HTMLElement>(':scope > [data-loaded]');
  const address = (details.open && details.dataset.src) || '';
  if (!container || container.dataset.loaded === address) return;

  container.dataset.loaded = address;
  const response = address && (await fetch(address).catch(() => undefined));
  if (!response) {
    container.dataset.loaded = '';
    return;
  }

  container.replaceChildren(...(await contentOf(response)));
}

/** Does nothing if a later refresh has started meanwhile. It ends with the event "refreshed". */
export async function refresh() {
  const old = document.getElementById('view') as HTMLElement;
  const query = new URLSearchParams(location.search);
  query.set('view', `${old.dataset.view}`);

  const thisRefresh = ++refreshCount;
  const response = await fetch(`/cards?${query}`).catch(() => undefined);
  const markup = response?.ok ? await response.text() : undefined;
  if (thisRefresh !== refreshCount) return;

  // The token has changed. The server's page says how to get in.
  if (response?.status === 403) return location.reload();

  const fresh = parse(markup ?? '').getElementById('view');
  document.body.classList.toggle('cut-off', !fresh);
  if (fresh) morph(old, fresh);

  for (const details of document.querySelectorAll('details')) loadDetails(details);
  document.dispatchEvent(new Event('refreshed'));
}
