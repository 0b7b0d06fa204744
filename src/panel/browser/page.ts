// The page's script. The server renders the cards, and any card can use this markup:
//
//   <a href="?day=…">         changes the query that the cards share, with no reload
//   <form method="get">       does the same as the user types
//   <form method="post">      sends its fields as JSON, and shows the answer in its <output>
//   <details data-src="…">    fetches its [data-loaded] when it is opened
import { morph } from './morph.ts';

const parse = (markup: string) => new DOMParser().parseFromString(markup, 'text/html');

let refreshCount = 0;

/** Fetches the cards and updates the page, unless a later refresh has started meanwhile. */
async function refresh() {
  const thisRefresh = ++refreshCount;
  const response = await fetch(`/cards${location.search}`).catch(() => undefined);
  const markup = response?.ok ? await response.text() : undefined;
  if (thisRefresh !== refreshCount) return;

  const old = document.querySelector('main');
  const fresh = parse(markup ?? '').querySelector('main');

  document.body.classList.toggle('cut-off', !fresh);
  if (old && fresh) morph(old, fresh);
  for (const details of document.querySelectorAll('details')) loadDetails(details);
}

/** An empty value removes its key from the query. */
function changeQuery(changes: Iterable<[string, unknown]>, how: 'pushState' | 'replaceState') {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of changes) {
    if (value) query.set(key, `${value}`);
    else query.delete(key);
  }

  history[how](null, '', query.size > 0 ? `?${query}` : '/');
  return refresh();
}

/** Makes the query's fields show its new values, after a link or the back button changed it. */
function resetQueryFields() {
  for (const form of document.querySelectorAll<HTMLFormElement>('form[method=get]')) form.reset();
}

/** The fields as JSON, including the pressed button. A name that occurs twice becomes a list. */
function fieldsOf(form: HTMLFormElement, button: HTMLElement | null): string {
  const data = new FormData(form, button);
  const entries = [...data.keys()].map((name) => {
    const values = data.getAll(name);
    return [name, values.length > 1 ? values : values[0]];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

async function contentOf(response: Response): Promise<(Node | string)[]> {
  const text = await response.text();
  const isMarkup = response.headers.get('content-type')?.startsWith('text/html');
  return isMarkup ? [...parse(text).body.childNodes] : [text];
}

async function submit(form: HTMLFormElement, button: HTMLElement | null) {
  if (form.ariaBusy) return;

  const action = button?.getAttribute('formaction') ?? form.getAttribute('action') ?? '';
  const headers = { 'content-type': 'application/json' };
  const body = fieldsOf(form, button);
  const fieldsWhenSent = fieldsOf(form, null);
  const output = form.querySelector('output');
  const card = form.closest<HTMLElement>('.card');

  form.ariaBusy = 'true';
  const response = await fetch(action, { method: 'POST', headers, body }).catch(() => undefined);
  const disconnected = document.querySelector('.out-of-touch')?.textContent ?? '…';

  output?.replaceChildren(...(response ? await contentOf(response) : [disconnected]));
  output?.classList.toggle('refused', !response?.ok);

  // The text is kept if the request failed, or if the user has typed more meanwhile.
  if (response?.ok && fieldsOf(form, null) === fieldsWhenSent) {
    const fields = form.querySelectorAll<HTMLInputElement>('textarea, input:not([type])');
    for (const field of fields) field.value = '';
  }

  form.ariaBusy = null;
  await refresh();
  if (!form.isConnected) card?.focus({ preventScroll: true });
}

/** Fetches the content each time the element opens, and again if its address changes while it is open. */
async function loadDetails(details: HTMLDetailsElement) {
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

document.addEventListener('click', (event) => {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href?.startsWith('?') || event.ctrlKey || event.metaKey) return;

  event.preventDefault();
  changeQuery(new URLSearchParams(href), 'pushState').then(resetQueryFields);
});

// Ignores the second click of a double click. It could hit the next draft's button, which has moved up.
document.addEventListener('click', (event) => {
  if (event.detail > 1 && (event.target as Element).closest('button')) event.preventDefault();
});

document.addEventListener('input', ({ target }) => {
  const { form } = target as HTMLInputElement;
  if (form?.method === 'get') changeQuery(new FormData(form), 'replaceState');
});

document.addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  event.preventDefault();
  if (form.method === 'post') submit(form, event.submitter);
});

// Enter submits the form, except while an input method is composing characters.
document.addEventListener('keydown', (event) => {
  const { target, key, shiftKey, isComposing } = event;
  if (!(target instanceof HTMLTextAreaElement) || key !== 'Enter' || shiftKey || isComposing) {
    return;
  }

  event.preventDefault();
  target.form?.requestSubmit();
});

document.addEventListener(
  'toggle',
  ({ target }) => loadDetails(target as HTMLDetailsElement),
  true,
);
addEventListener('popstate', () => refresh().then(resetQueryFields));

// A browser allows only six connections to a host, so a hidden tab closes its event stream.
let changes: EventSource | undefined;

function listen() {
  changes?.close();
  if (document.hidden) return;

  changes = new EventSource('/events');
  changes.onopen = changes.onmessage = changes.onerror = refresh;
}

document.addEventListener('visibilitychange', listen);
listen();
