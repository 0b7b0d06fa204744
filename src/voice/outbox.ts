// Drafts that wait for the owner's yes or no. The outbox knows no kind of draft: each is defined by
// whoever can carry it out.
import type { Context } from '../kernel.ts';
import { OWNER } from '../lib/audience.ts';
import { digestOf } from '../lib/digest.ts';
import { Fault } from '../lib/fault.ts';
import { byPrefix } from '../lib/ids.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { cut, oneLine } from '../lib/text.ts';
import { type Draft, fileOf, pendingDrafts } from './queries.ts';

export interface DraftKind {
  name: string;
  /** Carries it out, by writes alone and before returning. Says in a sentence what it did. */
  approved(draft: Draft): string;
  rejected?(draft: Draft): void;
}

export interface Decision extends Pick<Draft, 'id' | 'at' | 'kind' | 'text' | 'from'> {
  verdict: 'approved' | 'rejected' | 'withdrawn';
  /** What came of it, or why not. */
  note?: string;
  /** The episode in which it remembers a rejection. */
  episode?: string;
}

export interface Outbox {
  kinds: Registry<DraftKind>;
  add(draft: Omit<Draft, 'id' | 'at'>): Draft;
  pending(): Draft[];
  /** The start of an id is enough. */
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
    'outbox/added'(draft: Draft): void;
    'outbox/decided'(decision: Decision): void;
  }
}

const MAX_REASON_LENGTH = 1000;
const SALIENCE_OF_REJECTION = 0.8;

const idOf = ({ at, kind, title, text, data }: Omit<Draft, 'id'>) =>
  digestOf(JSON.stringify([at, kind, title, text, data])).slice(0, 12);

export const name = 'outbox';
export const inject = ['config', 'persona', 'store', 'time', 'requests', 'memory'];

export function apply(ctx: Context) {
  const { store, time } = ctx;
  const kinds = createRegistry<DraftKind>(ctx, 'draft', { methods: ['approved'] });
  const decisions = store.log<Decision>('outbox/decided.jsonl');
  const pending = () => pendingDrafts(store);

  function add(given: Omit<Draft, 'id' | 'at'>): Draft {
    const dated = { at: time.iso(), ...given };
    const draft = { id: idOf(dated), ...dated };
    store.write(fileOf(draft.id), `${JSON.stringify(draft, null, 1)}\n`);
    ctx.emit('outbox/added', draft);
    return draft;
  }

  function find(prefix: string): Draft {
    store.claim();
    return byPrefix(pending(), prefix, 'waiting draft', '"hh outbox" lists them.');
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
    const kind = kinds(ctx).get(draft.kind);

    if (!kind) {
      throw new Fault('setup', `No plugin that is loaded can carry out a "${draft.kind}".`);
    }
    if (idOf(draft) !== draft.id) {
      throw new Fault('changed', `${draft.id} was edited after it was drafted. Reject it instead.`);
    }
    return decide(draft, { verdict: 'approved', note: kind.approved(draft) });
  }

  function reject(prefix: string, given = '') {
    const draft = find(prefix);
    const reason = oneLine(given);
    if (reason.length > MAX_REASON_LENGTH) {
      throw new Fault('usage', `The reason is over the limit of ${MAX_REASON_LENGTH} characters.`);
    }

    kinds(ctx).get(draft.kind)?.rejected?.(draft);
    const episode = ctx.memory.remember({
      text: ctx.persona.words.turnedDown(cut(oneLine(`${draft.text}`), 200), reason),
      salience: SALIENCE_OF_REJECTION,
      // It quotes the draft, which may quote a page.
      from: [draft.id, ...(draft.from ?? [])].map((id) => ({ id, origin: 'web', audience: OWNER })),
    });
    return decide(draft, { verdict: 'rejected', note: reason || undefined, episode: episode.id });
  }

  const withdraw = (id: string, note: string) => decide(find(id), { verdict: 'withdrawn', note });

  ctx.requests.define({ name: 'approve', run: ({ id = '' }) => approve(id) });
  ctx.requests.define({ name: 'reject', run: ({ id = '', reason }) => reject(id, reason) });

  ctx.memory.holders.define({
    name: 'draft',
    records: pending,
    remove(gone) {
      for (const { id } of pending()) if (gone.has(id)) withdraw(id, 'forgotten');
    },
  });

  const shared = { add, pending, approve, reject, withdraw, decided: decisions.tail };
  ctx.provide('outbox', (owner) => ({ ...shared, kinds: kinds(owner) }));
}
