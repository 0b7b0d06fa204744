// How far one app has been read and written: its cursor, the events seen, and the parts sent.
import type { Store } from '../../../store/types.ts';
import { type AppProgress, CHATS, MAX_SEEN } from './state.ts';

export type Progress = ReturnType<typeof openProgress>;

export function openProgress(store: Store, app: string) {
  const saved = store.open(CHATS);
  const get = (): AppProgress => saved.get().apps[app] ?? { seen: [], partsSent: {} };

  function change(changes: Partial<AppProgress>) {
    saved.update((state) => (state.apps = { ...state.apps, [app]: { ...get(), ...changes } }));
  }

  function saveCursor(cursor: string) {
    if (cursor !== get().cursor) change({ cursor });
  }

  /** With no count, the message is done. */
  function setPartsSent(id: string, count?: number) {
    const { [id]: _, ...others } = get().partsSent;
    change({ partsSent: count ? { ...others, [id]: count } : others });
  }

  return {
    cursor: () => get().cursor,
    saveCursor,
    hasSeen: (digest: string) => get().seen.includes(digest),
    markSeen: (digest: string) => change({ seen: [...get().seen, digest].slice(-MAX_SEEN) }),
    partsSent: (id: string) => get().partsSent[id] ?? 0,
    setPartsSent,
  };
}
