/** Gives each name as it is, or with a number if it was given before. */
export function distinctNames(separator: string): (name: string) => string {
  /** For each name given, the last number that was tried on it. */
  const taken = new Map<string, number>();
  return (name) => {
    let [free, number] = [name, taken.get(name) ?? 1];
    while (taken.has(free)) free = `${name}${separator}${++number}`;
    taken.set(free, 1).set(name, number);
    return free;
  };
}
