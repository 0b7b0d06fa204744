// Drafts that wait for the owner's approval. Each kind of draft is defined by the plugin that can
// carry it out.

import type { Context } from '../kernel.ts';
import { OWNER } from '../lib/audience.ts';
import { withoutCredentials } from '../lib/credentials.ts';
import { sha256 } from '../lib/digest.ts';
import { Fault } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { cut, oneLine, plain } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { draftWithId, pendingDrafts } from './queries.ts';
import { DECISIONS, type Decision, DRAFTS, type Draft } from './state.ts';

export interface DraftKind {
  name: string;
  /** Carries out the draft, synchronously and only by writing state. Returns a sentence on the result. */
  approved(draft: Draft): string;
  rejected?(draft: Draft): void;
  /** With this, the owner may edit the text of such a draft, up to that many characters. */
  maxEditedLength?(draft: Draft): number;
}

export interface Outbox {
  kinds: Registry<DraftKind>;
  add(draft: Omit<Draft, 'id' | 'at'>): Draft;
  /** Oldest first. */
  pending(): Draft[];
  /** A unique prefix of the id is enough, as it is for `reject` and `withdraw`. */
  approve(id: string): Decision;
  reject(id: string, reason?: string): Decision;
  withdraw(id: string, reason: string): Decision;
  /** The latest decisions, oldest first. */
  decided(count: number): Decision[];
}

declare module '../kernel.ts' {
  interface Services {
    outbox: Outbox;
  }
  interface Events {
    /** A draft was added. */
    'outbox/added'(draft: Draft): void;
    /** A draft was approved, rejected or withdrawn. */
    'outbox/decided'(decision: Decision): void;
  }
}

const MAX_REASON_LENGTH = 1000;
const MAX_EDITED_LENGTH = 20_000;
const REJECTION_SALIENCE = 0.8;

const fileOf = (id: string) => `${DRAFTS.file}/${id}.json`;

const idOf = ({ at, kind, title, text, data }: Omit<Draft, 'id'>) =>
  sha256(JSON.stringify([at, kind, title, text, data])).slice(0, 12);

export const name = 'outbox';
export const inject = ['config', 'persona', 'store', 'time', 'story', 'requests'];

export function apply(ctx: Context) {
  const { store, time } = ctx;
  const kindsOf = createRegistry<DraftKind>(ctx, 'draft', { methods: ['approved'] });
  const decisions = store.open(DECISIONS);
  const pending = () => pendingDrafts(store);

  function add(given: Omit<Draft, 'id' | 'at'>): Draft {
    const dated = {
      at: time.iso(),
      ...given,
      title: `${given.title ?? ''}`,
      text: `${given.text ?? ''}`,
    };
    const draft = { id: idOf(dated), ...dated };
    store.write(fileOf(draft.id), `${JSON.stringify(draft, null, 1)}\n`);
    ctx.emit('outbox/added', draft);
    return draft;
  }

  function find(prefix: string): Draft {
    store.claim();
    return draftWithId(pending(), prefix);
  }

  function decide({ id, kind, text, from }: Draft, how: Omit<Decision, keyof Draft>): Decision {
    const decision = { id, at: time.iso(), kind, text, from, ...how };
    store.write(fileOf(id), undefined);
    decisions.append(decision);
    ctx.emit('outbox/decided', decision);
    return decision;
  }

  function approve(prefix: string) {
    const draft = find(prefix);
    const kind = kindsOf(ctx).get(draft.kind);

    if (!kind) {
      throw new Fault('setup', t`No plugin that is loaded can carry out a "${draft.kind}".`);
    }
    if (idOf(draft) !== draft.id) {
      throw new Fault(
        'changed',
        t`${draft.id} was edited after it was drafted. Reject it instead.`,
      );
    }
    return decide(draft, { verdict: 'approved', note: kind.approved(draft) });
  }

  /** The draft gets a new id, so an approval of the old one cannot send the new text. */
  function edit(prefix: string, given: string): Draft {
    const { id, ...draft } = find(prefix);
    const text = plain(withoutCredentials(given)).trim();
    const limit = kindsOf(ctx)
      .get(draft.kind)
      ?.maxEditedLength?.({ id, ...draft });
    if (limit === undefined) {
      throw new Fault('usage', t`A "${draft.kind}" cannot be edited. Approve it or reject it.`);
    }

    const maxLength = Math.min(limit, MAX_EDITED_LENGTH);
    if (!text || text.length > maxLength) {
      throw new Fault(
        'usage',
        t`The text must have 1 to ${maxLength} characters, not ${text.length}.`,
      );
    }

    store.write(fileOf(id), undefined);
    return add({ ...draft, text });
  }

  function reject(prefix: string, given = '') {
    const draft = find(prefix);
    const reason = oneLine(withoutCredentials(given));
    if (reason.length > MAX_REASON_LENGTH) {
      throw new Fault('usage', t`The reason is over the limit of ${MAX_REASON_LENGTH} characters.`);
    }

    kindsOf(ctx).get(draft.kind)?.rejected?.(draft);
    const episode = ctx.story.remember({
      text: ctx.persona.locale.story.turnedDown(cut(oneLine(`${draft.text}`), 200), reason),
      salience: REJECTION_SALIENCE,
      // The origin is "web" because the text quotes the draft, which may quote a page.
      from: [draft.id, ...(draft.from ?? [])].map((id) => ({ id, origin: 'web', audience: OWNER })),
    });
    return decide(draft, { verdict: 'rejected', note: reason || undefined, episode: episode?.id });
  }

  const withdraw = (id: string, note: string) => decide(find(id), { verdict: 'withdrawn', note });

  ctx.requests.define({ name: 'approve', run: ({ id = '' }) => approve(id) });
  ctx.requests.define({ name: 'edit-draft', run: ({ id = '', text = '' }) => edit(id, text) });
  ctx.requests.define({ name: 'reject', run: ({ id = '', reason }) => reject(id, reason) });

  store.erasers.define({
    name: 'draft',
    records: () =>
      pending().map((draft) => ({ ...draft, details: JSON.stringify([draft.title, draft.data]) })),
    remove(erased) {
      for (const { id } of pending()) if (erased.has(id)) withdraw(id, 'forgotten');
    },
  });

  ctx.provide('outbox', (owner) => ({
    kinds: kindsOf(owner),
    add,
    pending,
    approve,
    reject,
    withdraw,
    decided: decisions.tail,
  }));
}
