/** The names, with a number after each one that came before. A name that is there only once never changes. */
export function madeUnique(names: readonly string[], fold = (name: string): string => name): string[] {
  const [taken, counts] = [new Set(names.map(fold)), new Map<string, number>()];
  return names.map((name) => {
    let count = counts.get(fold(name)) ?? 0;
    do count++;
    while (count > 1 && taken.has(fold(`${name}_${count}`)));
    counts.set(fold(name), count);
    const unique = count > 1 ? `${name}_${count}` : name;
    taken.add(fold(unique));
    return unique;
  });
}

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
