// Remembers what a pure function gave, in bounded memory: at the limit it starts afresh.

export function memoised<Key, Value>(limit: number, compute: (key: Key) => Value) {
  const known = new Map<Key, Value>();

  return (key: Key): Value => {
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    if (known.size >= limit) known.clear();

    const value = compute(key);
    known.set(key, value);
    return value;
  };
}
