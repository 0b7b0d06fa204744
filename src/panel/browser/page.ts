// The page's script. The server renders the cards, and any card can use this markup:
//
//   <a href="?day=…">         changes the query that the cards share, with no reload
//   <a href="?…" data-auto>   does so as soon as it scrolls into view
//   <form method="get">       does so as the user types
//   <form method="post">      sends its fields as JSON, and shows the answer in its <output>
//   <details data-src="…">    fetches its [data-loaded] when it is opened
//   <details id data-place>   is in the address while it is open
import { isEmptyMessage, startComposer } from './compose.ts';
import { submit } from './forms.ts';
import { changeQuery, resetQueryFields, restoreOpenDetails, saveOpenDetails } from './place.ts';
import { loadDetails, refresh } from './refresh.ts';

const RETRY_MS = 3000;

const queryOf = (link: Element) => new URLSearchParams(link.getAttribute('href') ?? '');

document.addEventListener('click', async (event) => {
  const link = (event.target as Element).closest('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey) return;

  event.preventDefault();
  await changeQuery(queryOf(link), 'pushState');
  resetQueryFields();
  saveOpenDetails();
});

// Ignores the second click of a double click. It could hit the next draft's button, which has moved up.
document.addEventListener('click', (event) => {
  const target = event.target as Element;
  if (event.detail > 1 && target.closest('button')) event.preventDefault();
  target.closest('#toast')?.replaceChildren();
});

// One visit to a field is one step of the browser's history, however many keys are pressed.
let typedIn: EventTarget | null = null;
document.addEventListener('focusout', () => (typedIn = null));

document.addEventListener('input', async ({ target }) => {
  const { form } = target as HTMLInputElement;
  if (form?.method !== 'get') return;

  const method = target === typedIn ? 'replaceState' : 'pushState';
  typedIn = target;
  await changeQuery(new FormData(form), method);
  saveOpenDetails();
});

document.addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  event.preventDefault();
  if (form.method === 'post' && !isEmptyMessage(form)) submit(form, event.submitter);
});

// Enter submits the form, except while an input method is composing characters.
document.addEventListener('keydown', (event) => {
  const { target, key, shiftKey, isComposing } = event;
  const isOneLine = target instanceof HTMLTextAreaElement && !('multiline' in target.dataset);
  if (!isOneLine || key !== 'Enter' || shiftKey || isComposing) return;

  event.preventDefault();
  target.form?.requestSubmit();
});

function onToggle({ target }: Event) {
  const details = target as HTMLDetailsElement;
  loadDetails(details);
  if ('place' in details.dataset) saveOpenDetails();

  const field =
    details.matches('.folded[open]') && details.querySelector<HTMLInputElement>('[required]');
  if (!field) return;

  field.focus();
  if (field.selectionStart !== null) field.selectionStart = field.value.length;
}

document.addEventListener('toggle', onToggle, true);

addEventListener('popstate', async () => {
  typedIn = null;
  await refresh();
  resetQueryFields();
  restoreOpenDetails();
});

const autoLinks = new IntersectionObserver((entries) => {
  const seen = entries.find(({ isIntersecting }) => isIntersecting);
  if (seen) changeQuery(queryOf(seen.target), 'replaceState');
});

document.addEventListener('refreshed', () => {
  autoLinks.disconnect();
  for (const link of document.querySelectorAll('a[data-auto]')) autoLinks.observe(link);
});

// A browser allows only six connections to a host, so a hidden tab closes its event stream.
let changes: EventSource | undefined;

function listen() {
  changes?.close();
  if (document.hidden) return;

  changes = new EventSource('/events');
  changes.onopen = changes.onmessage = refresh;
  changes.onerror = () => {
    refresh();
    // After an error status, as from a proxy while the panel restarts, the browser does not try again.
    if (changes?.readyState === EventSource.CLOSED) setTimeout(listen, RETRY_MS);
  };
}

document.addEventListener('visibilitychange', listen);
listen();
startComposer();
restoreOpenDetails()?.scrollIntoView({ block: 'start', behavior: 'instant' });
