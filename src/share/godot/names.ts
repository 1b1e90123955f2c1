/** Is given `names` in turn, and puts a number after each that came before. A name that is there only once never changes. */
export function namer(
  names: readonly string[],
  fold = (name: string): string => name,
): (name: string) => string {
  const [taken, counts] = [new Set(names.map(fold)), new Map<string, number>()];
  return (name) => {
    let count = counts.get(fold(name)) ?? 0;
    do count++;
    while (count > 1 && taken.has(fold(`${name}_${count}`)));
    counts.set(fold(name), count);
    if (count === 1) return name;
    taken.add(fold(`${name}_${count}`));
    return `${name}_${count}`;
  };
}

export const madeUnique = (names: readonly string[], fold?: (name: string) => string): string[] =>
  names.map(namer(names, fold));

/** Without what means something in a node path, as Godot's `validate_node_name` has it. */
export const asNodeName = (text: string): string => text.replace(/[.:@/"%\p{Cc}\p{Cs}\ufeff]/gu, '_').trim();

/** Godot takes only ASCII identifiers as names of metadata. Accents go, and other letters become their codes. */
export const asIdentifier = (text: string): string =>
  /^[a-z_]\w*$/i.test(text)
    ? text
    : text
        .normalize('NFD')
        .replace(/(?<=[a-z])\p{M}+/giu, '')
        .normalize('NFC')
        .replace(/\W/gu, (sign) =>
          /\p{L}/u.test(sign) ? `u${sign.codePointAt(0)?.toString(16) ?? ''}` : '_',
        )
        .replace(/^(?=\d|$)/, '_');
