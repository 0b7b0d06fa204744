// Sends a form as JSON, and shows the answer.
import { contentOf, refresh } from './refresh.ts';

type Field = HTMLInputElement | HTMLTextAreaElement;

const TOAST_MS = 8000;
/** From this status on, the answer is a proxy's, which could not reach the panel. */
const BAD_GATEWAY = 502;

/** The request that each form sent last. Its next one waits for that, so that messages keep their order. */
const lastSent = new WeakMap<HTMLFormElement, Promise<unknown>>();
let toastTimer: number | undefined;

function encode(file: File): Promise<object> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, base64: `${reader.result}`.split(',').at(-1) });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** A name that occurs twice becomes a list. Files are always a list. */
async function toJson(data: FormData): Promise<string> {
  const entries = [...new Set(data.keys())].map(async (name) => {
    const values = data.getAll(name);
    const files = values.filter((value) => value instanceof File);
    if (files.length > 0)
      return [name, await Promise.all(files.filter(({ name }) => name).map(encode))];

    return [name, values.length > 1 ? values : values[0]];
  });
  return JSON.stringify(Object.fromEntries(await Promise.all(entries)));
}

export function setFiles(input: HTMLInputElement, files: readonly File[]) {
  const list = new DataTransfer();
  for (const file of files) list.items.add(file);
  input.files = list.files;
}

/** Empties the fields at once, so that the user can type on. Returns a function that puts it all back. */
function takeInput(form: HTMLFormElement): (() => void) | undefined {
  const fields = [...form.querySelectorAll<Field>('textarea, input:not([type]), [type=file]')];
  const filled = 'editing' in form.dataset ? [] : fields.filter(({ value }) => value);

  const undos = filled.map((field) => {
    const { value, files } = field as HTMLInputElement;
    const chosen = [...(files ?? [])];
    field.value = '';

    return () => {
      if (files) setFiles(field as HTMLInputElement, [...chosen]);
      else field.value = [value, field.value].filter(Boolean).join('\n');
    };
  });

  const announce = () => form.dispatchEvent(new Event('change', { bubbles: true }));
  if (undos.length === 0) return undefined;

  announce();
  return () => {
    for (const undo of undos) undo();
    announce();
  };
}

/** If the form has left the page, the answer is shown at the bottom of the screen. */
function showAnswer(form: HTMLFormElement, content: (Node | string)[], isOk: boolean) {
  const own = form.checkVisibility() ? form.querySelector('output') : undefined;
  const output = own === undefined ? document.getElementById('toast') : own;
  output?.replaceChildren(...content);
  output?.classList.toggle('refused', !isOk);
  if (own !== undefined) return;

  clearTimeout(toastTimer);
  if (isOk) toastTimer = setTimeout(() => output?.replaceChildren(), TOAST_MS);
}

export async function submit(form: HTMLFormElement, button: HTMLElement | null) {
  const data = new FormData(form, button);
  const putBack = takeInput(form);
  if (form.ariaBusy && !putBack) return;

  const action = button?.getAttribute('formaction') ?? form.getAttribute('action') ?? '';
  const headers = { 'content-type': 'application/json' };
  const card = form.closest<HTMLElement>('.card');
  const output = form.querySelector('output');

  form.ariaBusy = 'true';
  output?.classList.remove('refused');
  output?.replaceChildren(form.dataset.busy ?? '');

  const sending = Promise.resolve(lastSent.get(form))
    .then(async () => fetch(action, { method: 'POST', headers, body: await toJson(data) }))
    .catch(() => undefined);
  lastSent.set(form, sending);

  const response = await sending;
  const disconnected = document.querySelector('.out-of-touch')?.textContent ?? '';
  const content =
    response && response.status < BAD_GATEWAY ? await contentOf(response) : [disconnected];
  if (!response?.ok) putBack?.();

  form.ariaBusy = null;
  output?.replaceChildren();
  await refresh();

  if (response?.ok && 'editing' in form.dataset) {
    form.reset();
    form.closest('.folded')?.removeAttribute('open');
  }
  showAnswer(form, content, Boolean(response?.ok));
  if (!form.checkVisibility()) card?.focus({ preventScroll: true });
}
