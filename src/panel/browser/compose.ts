// The message box: it keeps a half-typed message over a reload, and shows the files that are chosen.
import { setFiles } from './forms.ts';

const STORAGE_KEY = 'message';

const box = () => document.querySelector<HTMLTextAreaElement>('#message');
const picker = () => document.querySelector<HTMLInputElement>('#compose [type=file]');
const chosenFiles = () => [...(picker()?.files ?? [])];

function chip(file: File): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'quiet',
    textContent: `${file.name} ×`,
  });
  button.onclick = () => choose(chosenFiles().filter((other) => other !== file));
  return button;
}

/** A new choice in the file dialog replaces the field's files, so these are added to it. */
let shownFiles: File[] = [];

function showFiles() {
  const input = picker();
  if (!input) return;

  shownFiles = chosenFiles();
  const { maxBytes, tooLarge = '' } = input.dataset;
  const bytes = chosenFiles().reduce((total, { size }) => total + size, 0);
  input.setCustomValidity(bytes > Number(maxBytes) ? tooLarge : '');

  const warning = input.validationMessage;
  document.getElementById('chosen')?.replaceChildren(...chosenFiles().map(chip), warning);
}

function choose(files: File[]) {
  setFiles(picker() as HTMLInputElement, files);
  showFiles();
  box()?.focus();
}

export const isEmptyMessage = (form: HTMLFormElement) =>
  form.matches('#compose') && !box()?.value.trim() && chosenFiles().length === 0;

export function startComposer() {
  let restored: Element | null = null;

  function restore() {
    const field = box();
    if (field && field !== restored) field.value ||= localStorage.getItem(STORAGE_KEY) ?? '';
    restored = field;
  }

  function save({ target }: Event) {
    if (!(target as Element).closest('#compose')) return;

    if (target === picker())
      setFiles(target as HTMLInputElement, [...new Set([...shownFiles, ...chosenFiles()])]);
    localStorage.setItem(STORAGE_KEY, box()?.value ?? '');
    showFiles();
  }

  document.addEventListener('input', save);
  document.addEventListener('change', save);
  document.addEventListener('refreshed', restore);
  document.addEventListener('paste', ({ target, clipboardData }) => {
    const pasted = [...(clipboardData?.files ?? [])];
    if (target === box() && pasted.length > 0) choose([...chosenFiles(), ...pasted]);
  });

  restore();
  if (location.hash === '#message') box()?.focus();
}
