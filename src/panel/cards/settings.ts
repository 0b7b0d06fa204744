// The "settings" card: the list of `hh config`, by section. A change is made by that command too.
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { loadMeanings } from '../../locales/meanings.ts';
import { currentSettings, HIDDEN, type Setting } from '../../runtime/queries.ts';
import type { Helpers } from '../helpers/index.ts';
import { remarks } from '../helpers/markup.ts';

function textOf(value: unknown): string {
  if (value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

const sectionOf = ({ key }: Setting) => key.split('.')[0] as string;

export function settings({ config, persona, time, panel }: Context, { actions }: Helpers) {
  const say = persona.locale.panel.settings;

  const savePath = actions.define('setting', ({ id: key = '', value = '' }, { command }) =>
    command(value.trim() ? ['config', 'set', '--', key, value] : ['config', 'unset', '--', key]),
  );

  function renderField({ key, value, choices }: Setting) {
    const common = html`id="setting-${key}" name="value"`;
    if (!choices) {
      return html`<input ${common} value="${textOf(value)}" autocomplete="off" autocapitalize="off" spellcheck="false">`;
    }

    const options = [...(value === null ? [null] : []), ...choices].map(
      (choice) => html`<option ${choice === value && 'selected'}>${textOf(choice)}</option>`,
    );
    return html`<select ${common}>${options}</select>`;
  }

  /** A value with a hidden part is not offered for editing, because saving it would lose that part. */
  function renderSetting(setting: Setting) {
    const { key, value, meaning, isDefault, needsRestart } = setting;
    const isEditable = !time.simulated && !textOf(value).includes(HIDDEN);
    const usual = !isDefault && setting.default !== null && say.usually(textOf(setting.default));
    const fields = renderField(setting);

    return html`<li id="row-${key}" class="${!isDefault && 'changed'}">
      <label for="setting-${key}"><code>${key}</code></label>
      ${remarks(meaning, usual, needsRestart && say.needsRestart)}
      ${
        isEditable
          ? actions.form(savePath, say.save, { id: key, fields, isEditing: true, isQuiet: true })
          : html`<code>${textOf(value)}</code>`
      }
    </li>`;
  }

  async function render() {
    const all = currentSettings(config, await loadMeanings(persona.language));

    const sections = [...new Set(all.map(sectionOf))].map((name) => {
      const rows = all.filter((setting) => sectionOf(setting) === name);
      const changed = rows.filter(({ isDefault }) => !isDefault).length;

      return html`<details class="note" id="settings-${name}" data-place>
        <summary>${say.sections[name] ?? name}${remarks(name, changed > 0 && say.changed(changed))}</summary>
        <ul class="entries settings">${rows.map(renderSetting)}</ul>
      </details>`;
    });
    return html`${sections}<p class="key">${say.hint}</p>`;
  }

  panel.cards.define({ name: 'settings', title: say.title, view: 'setup', area: 'main', render });
}
