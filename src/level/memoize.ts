/** Remembers `derive`'s answer for as long as its immutable argument lives. */
/* @__NO_SIDE_EFFECTS__ */
export function memoize<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { value: Value }>();
  return (key) => {
    let entry = known.get(key);
    if (!entry) known.set(key, (entry = { value: derive(key) }));
    return entry.value;
  };
}

/** The same, for what a game asks many times a tick. It holds on to its latest answer until the task ends. */
/* @__NO_SIDE_EFFECTS__ */
export function memoizeHot<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const recall = memoize(derive);
  let latest: { key: Key; value: Value } | undefined;
  return (key) => {
    if (latest?.key === key) return latest.value;
    const value = recall(key);
    if (!latest) queueMicrotask(() => (latest = undefined));
    latest = { key, value };
    return value;
  };
}
