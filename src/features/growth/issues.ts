// Speaks to the sources of wishes, such as a repository's issues. Every word goes through the outlets, as
// public speech: it answers an issue, files a request for help, and closes one that was mistaken.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import type { Registry } from '../../lib/registry.ts';
import { cut } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { valueAt } from '../../lib/validate.ts';
import type { Outgoing } from '../../voice/channel.ts';
import { filedIssues } from './queries.ts';
import { FILED_ISSUES, type FiledIssue, MAX_FILED_ISSUES } from './state.ts';
import type { WishSource } from './wishes.ts';

export type Issues = ReturnType<typeof createIssues>;

/** `id` is the source's id of a wish, or for `open` and `close` the id of the help-wanted draft. */
type Address = [action: 'answer' | 'open' | 'close', source: string, id: string];

const CHANNEL = 'issues';
/** GitHub refuses a body of over 65,536 characters. */
const MAX_LENGTH = 60_000;
const MAX_GIST_LENGTH = 400;

export function createIssues(ctx: Context, sources: Registry<WishSource>) {
  const { store, outbox, outlets } = ctx;
  const say = ctx.persona.locale.growth.issues;
  const filed = store.open(FILED_ISSUES);
  const filedFor = (help: string) => filedIssues(store).find((issue) => issue.help === help);

  function change(help: string, changes: Partial<FiledIssue>) {
    filed.update(() => Object.assign(filedFor(help) ?? {}, changes));
  }

  function speak(address: Address, title: string, text: string) {
    const destination = { channel: CHANNEL, chat: JSON.stringify(address), title };
    outlets.send({ to: PUBLIC, text: cut(text, MAX_LENGTH), destination, isAwaited: true });
  }

  async function send({ text, chat = '[]' }: Outgoing) {
    const [action, name, id]: Address = JSON.parse(chat);
    const source = sources.get(name);
    if (!source?.[action])
      throw new Fault('setup', t`No plugin that is loaded can write to "${name}".`);

    if (action === 'answer') await source.answer?.(id, text);
    if (action === 'open') change(id, { issue: await source.open?.(text) });
    if (action === 'close') await source.close?.(filedFor(id)?.issue ?? '', text);
  }

  /** Does nothing unless the wish came from a source that can be answered. */
  function answer(wishId: string, text: string) {
    const source = sources.all().find(({ name }) => wishId.startsWith(`${name}:`));
    if (!source?.answer) return;

    const id = wishId.slice(source.name.length + 1);
    speak(['answer', source.name, id], say.answerTitle(id), text);
  }

  /** The first line of `text` is the title. It must hold nothing private. */
  function open(help: string, text: string) {
    const source = sources.all().find((one) => one.open);
    if (!source) return;

    const issue = { help, source: source.name, gist: cut(text, MAX_GIST_LENGTH) };
    filed.update((state) => (state.issues = [...state.issues, issue].slice(-MAX_FILED_ISSUES)));
    speak(['open', source.name, help], say.openTitle(source.name), text);
  }

  /** If the issue is still a draft, that is withdrawn instead. */
  function close(help: string, why: string) {
    const { source = '', issue, isClosed } = filedFor(help) ?? {};
    const opening = JSON.stringify(['open', source, help]);
    const draft = outbox.pending().find(({ data }) => valueAt(data, 'chat') === opening);

    change(help, { isClosed: true });
    if (draft) outbox.withdraw(draft.id, why);
    else if (issue && !isClosed) speak(['close', source, help], say.closeTitle(issue), why);
  }

  outlets.channels.define({ name: CHANNEL, send, maxLength: MAX_LENGTH });
  return { answer, open, close };
}
