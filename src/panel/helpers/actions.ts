// The forms with which a card changes the life, and the routes that they post to.
import type { Context } from '../../kernel.ts';
import { type Content, type Html, html } from '../../lib/html.ts';
import { asText } from '../../lib/validate.ts';
import { waitingRequests } from '../../store/queries.ts';
import type { Visit } from '../types.ts';

export type Actions = ReturnType<typeof createActions>;

type Fields = Record<string, string>;

interface FormOptions {
  /** The id of the record that it acts on. */
  id?: string;
  fields?: Content;
  /** Its fields start with the present values, and are not emptied when it is sent. */
  isEditing?: boolean;
  isQuiet?: boolean;
}

/** The prefix keeps these paths apart from those of plugins. */
const pathOf = (name: string) => `/panel/${name}`;

export function createActions({ persona, store, time, panel }: Context) {
  const say = persona.locale.panel.forms;

  /** `run` gets the form's fields as text, and resolves to what the owner is told. */
  function define(name: string, run: (fields: Fields, visit: Visit) => Promise<string>) {
    function handle(visit: Visit) {
      const fields = Object.entries(visit.body).map(([key, value]) => [key, asText(value)]);
      return run(Object.fromEntries(fields), visit);
    }

    panel.routes.define({ name: `panel-${name}`, path: pathOf(name), method: 'POST', handle });
    return pathOf(name);
  }

  /** A route that has the life carry out the request of the same name. */
  function defineRequest(name: string, done = '') {
    return define(name, (fields, { ask }) => ask(name, fields).then(() => done));
  }

  /** A simulated life gets no form. */
  function form(path: string, button: string, options: FormOptions = {}): Html | false {
    const { id, fields, isEditing, isQuiet } = options;

    return (
      !time.simulated &&
      html`<form method="post" action="${path}" data-busy="${say.busy}" ${isEditing && 'data-editing'}>
        ${id && html`<input type="hidden" name="id" value="${id}">`}${fields}
        <button class="${isQuiet && 'quiet'}">${button}</button><output></output>
      </form>`
    );
  }

  /** A form that is shown once its label is pressed. */
  function folded(label: string, content: Content) {
    return content && html`<details class="folded"><summary>${label}</summary>${content}</details>`;
  }

  /** The controls of one record. While a request on it waits for the daemon, a note stands in their place. */
  function controls(id: string, ...forms: Content[]) {
    const request = waitingRequests(store).find(({ args }) => args?.id === id);
    if (!request) return html`<div class="controls">${forms}</div>`;

    return html`<p class="pending" role="status">${say.sent[request.name]} ${say.pending}</p>`;
  }

  /** Opens to all that would be erased with this record, and the button that does it. */
  function forget(id: string) {
    return (
      !time.simulated &&
      html`<details class="folded" data-src="/forget?id=${encodeURIComponent(id)}">
        <summary>${say.forget}</summary>
        <div data-loaded></div>
      </details>`
    );
  }

  return { define, defineRequest, form, folded, controls, forget };
}
