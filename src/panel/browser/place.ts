// Keeps the visitor's place in the address: the query that the cards share, and the details that are open.
import { refresh } from './refresh.ts';

type Changes = Iterable<[string, unknown]>;
type Method = 'pushState' | 'replaceState';

const places = () => [...document.querySelectorAll<HTMLDetailsElement>('details[data-place]')];

/** An empty value removes its key from the query. */
function saveQuery(changes: Changes, method: Method) {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of changes) {
    if (value) query.set(key, `${value}`);
    else query.delete(key);
  }

  history[method](null, '', location.pathname + (query.size > 0 ? `?${query}` : ''));
}

/** `data-place` may hold more of the query, without which that element would not be on the page later. */
export function saveOpenDetails() {
  const open = places().filter((details) => details.open);
  const needed = open.flatMap(({ dataset }) => [...new URLSearchParams(dataset.place)]);
  saveQuery([...needed, ['open', open.map(({ id }) => id).join(' ')]], 'replaceState');
}

/** Opens what the address names, and returns the last of it. */
export function restoreOpenDetails(): Element | undefined {
  const ids = new URLSearchParams(location.search).get('open')?.split(' ') ?? [];
  for (const details of places()) details.open = ids.includes(details.id);

  const open = places().filter((details) => details.open);
  for (const details of open) details.parentElement?.closest('details')?.setAttribute('open', '');
  return open.at(-1);
}

export async function changeQuery(changes: Changes, method: Method) {
  saveQuery(changes, method);
  await refresh();
}

/** Makes the query's fields show its new values, after a link or the back button changed it. */
export function resetQueryFields() {
  for (const form of document.querySelectorAll<HTMLFormElement>('form[method=get]')) form.reset();
}
