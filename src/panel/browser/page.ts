// All that the browser does. The cards are drawn by the server, and any of them can use:
//
//   <a href="?day=…">         changes the query that the cards share, with no reload
//   <form method="get">       does the same as the reader types
//   <form method="post">      sends its fields as JSON, and shows the answer in its <output>
//   <details data-src="…">    fetches its [data-loaded] when it is opened
import { morph } from './morph.ts';

const parse = (markup: string) => new DOMParser().parseFromString(markup, 'text/html');

let latest = 0;

async function refresh() {
  const turn = ++latest;
  const response = await fetch(`/cards${location.search}`).catch(() => undefined);
  const markup = response?.ok ? await response.text() : undefined;
  if (turn !== latest) return;

  const [old, fresh] = [document, parse(markup ?? '')].map((page) => page.querySelector('main'));
  document.body.classList.toggle('cut-off', !fresh);
  if (old && fresh) morph(old, fresh);
  for (const details of document.querySelectorAll('details')) load(details);
}

/** An empty value takes its key out of the query. */
function changeQuery(changes: Iterable<[string, unknown]>, how: 'pushState' | 'replaceState') {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of changes) {
    if (value) query.set(key, `${value}`);
    else query.delete(key);
  }

  history[how](null, '', query.size > 0 ? `?${query}` : '/');
  return refresh();
}

/** After a link or the back button, a field that is part of the query shows what that now says. */
function resetQueryFields() {
  for (const form of document.querySelectorAll<HTMLFormElement>('form[method=get]')) form.reset();
}

/** The button that was pressed is a field too, and a name that is given twice is a list. */
function fieldsOf(form: HTMLFormElement, button: HTMLElement | null): string {
  const data = new FormData(form, button);
  const given = (name: string) =>
    data.getAll(name).length > 1 ? data.getAll(name) : data.get(name);
  return JSON.stringify(Object.fromEntries([...data.keys()].map((name) => [name, given(name)])));
}

async function answerIn(response: Response): Promise<(Node | string)[]> {
  const text = await response.text();
  const isMarkup = response.headers.get('content-type')?.startsWith('text/html');
  return isMarkup ? [...parse(text).body.childNodes] : [text];
}

async function post(form: HTMLFormElement, button: HTMLElement | null) {
  if (form.ariaBusy) return;

  const action = button?.getAttribute('formaction') ?? form.getAttribute('action') ?? '';
  const [body, typed] = [fieldsOf(form, button), fieldsOf(form, null)];
  const [output, card] = [form.querySelector('output'), form.closest<HTMLElement>('.card')];
  const headers = { 'content-type': 'application/json' };

  form.ariaBusy = 'true';
  const response = await fetch(action, { method: 'POST', headers, body }).catch(() => undefined);
  const cutOff = document.querySelector('.out-of-touch')?.textContent ?? '…';

  output?.replaceChildren(...(response ? await answerIn(response) : [cutOff]));
  output?.classList.toggle('refused', !response?.ok);

  // What was typed stays if it was refused, or has been added to meanwhile.
  if (response?.ok && fieldsOf(form, null) === typed) {
    const fields = form.querySelectorAll<HTMLInputElement>('textarea, input:not([type])');
    for (const field of fields) field.value = '';
  }

  form.ariaBusy = null;
  await refresh();
  if (!form.isConnected) card?.focus({ preventScroll: true });
}

/** Fetches once for each opening, and again if the address changes meanwhile. */
async function load(details: HTMLDetailsElement) {
  const into = details.querySelector<HTMLElement>(':scope > [data-loaded]');
  const wanted = (details.open && details.dataset.src) || '';
  if (!into || into.dataset.loaded === wanted) return;

  into.dataset.loaded = wanted;
  const response = wanted && (await fetch(wanted).catch(() => undefined));
  if (!response) {
    into.dataset.loaded = '';
    return;
  }

  into.replaceChildren(...(await answerIn(response)));
}

document.addEventListener('click', (event) => {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href?.startsWith('?') || event.ctrlKey || event.metaKey) return;

  event.preventDefault();
  changeQuery(new URLSearchParams(href), 'pushState').then(resetQueryFields);
});

// The second click of a double one may land on the button of the next draft, which has moved up.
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
  if (form.method === 'post') post(form, event.submitter);
});

// Enter sends, except while an input method is still choosing its characters.
document.addEventListener('keydown', (event) => {
  const { target, key, shiftKey, isComposing } = event;
  if (!(target instanceof HTMLTextAreaElement) || key !== 'Enter' || shiftKey || isComposing) {
    return;
  }

  event.preventDefault();
  target.form?.requestSubmit();
});

document.addEventListener('toggle', ({ target }) => load(target as HTMLDetailsElement), true);
addEventListener('popstate', () => refresh().then(resetQueryFields));

// A browser has only six connections to a host, so a tab that is out of sight gives its own back.
let changes: EventSource | undefined;

function listen() {
  changes?.close();
  if (document.hidden) return;

  changes = new EventSource('/events');
  changes.onopen = changes.onmessage = changes.onerror = refresh;
}

document.addEventListener('visibilitychange', listen);
listen();
