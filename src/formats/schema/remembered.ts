import type { TreeNode } from '../syntax/tree';
import type { Part } from './part';

interface Writing {
  /** All that the node depends on, besides the value. */
  readonly settings: readonly unknown[];
  readonly node: TreeNode;
  readonly notes: readonly string[];
  readonly usedNewForm: boolean;
}

/**
 * A part of which a map can have very many. A map is written without its cells after every edit, and then
 * only those that the edit changed are written anew.
 */
export function remembered<Value extends object>(inner: Part<Value>): Part<Value> {
  const writings = new WeakMap<Value, Writing>();
  return {
    read: (node, context) => inner.read(node, context),
    write(value, name, context, depth) {
      if (!context.withoutCells) return inner.write(value, name, context, depth);
      const settings = [
        name,
        depth,
        context.path,
        context.syntax,
        context.style,
        context.modern,
        context.tilesets,
      ];
      let writing = writings.get(value);
      if (!writing?.settings.every((setting, index) => setting === settings[index])) {
        const notes = new Set<string>();
        let usedNewForm = false;
        const node = inner.write(
          value,
          name,
          { ...context, notes, usedNewForm: () => (usedNewForm = true) },
          depth,
        );
        writings.set(value, (writing = { settings, node, notes: [...notes], usedNewForm }));
      }
      for (const note of writing.notes) context.notes.add(note);
      if (writing.usedNewForm) context.usedNewForm();
      return writing.node;
    },
  };
}
