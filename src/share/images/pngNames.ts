import { imageFormat } from '../../formats/image';
import { extensionOf, type ProjectPath, withoutExtension } from '../../level/paths';
import { builtInName } from '../../project/builtInNames';
import { folded } from '../../project/project';
import { mentionsIn } from '../../project/references/scan';

/**
 * The names under which the images among `files` go as PNGs, for those that need another. None is that of a file
 * which goes along, is built in, or is only referred to, since the image would then be taken for it.
 */
export function pngNames(
  files: ReadonlyMap<ProjectPath, Uint8Array>,
  others: readonly ProjectPath[],
): Map<ProjectPath, ProjectPath> {
  const names = new Map<ProjectPath, ProjectPath>();
  const images = [...files].filter(([path, bytes]) => extensionOf(path) !== 'png' && imageFormat(bytes));
  if (images.length === 0) return names;
  const mentioned = [...files].flatMap(([path, bytes]) =>
    mentionsIn(path, bytes).map(({ target }) => target),
  );
  const taken = new Set([...files.keys(), ...others, ...mentioned].map(folded));
  for (const [path] of images) {
    let name = `${withoutExtension(path)}.png`;
    for (let count = 2; taken.has(folded(name)) || builtInName(name); count++)
      name = `${withoutExtension(path)}_${count}.png`;
    taken.add(folded(name));
    names.set(path, name);
  }
  return names;
}
