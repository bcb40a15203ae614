/**
 * Computes something once for each object, and forgets it with the object. The value is kept on the object, out of
 * sight: V8 holds a WeakMap's values until its next full collection, and with them every tree that they point into.
 */
export function memoise<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const slot = Symbol();
  return (key) => {
    if (!Object.hasOwn(key, slot)) Object.defineProperty(key, slot, { value: compute(key), configurable: true });
    return (key as Record<symbol, Value>)[slot] as Value;
  };
}
