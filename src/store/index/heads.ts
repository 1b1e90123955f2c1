import { headOf } from '../../formats/image';
import type { ProjectPath } from '../../level/paths';
import { isText } from '../../storage/index/fileMirror';

/** What a worker needs of a file, since none looks at pixels or sounds. */
export function neededOf(path: ProjectPath, bytes: Uint8Array): Uint8Array {
  return isText(path) ? bytes : headOf(bytes);
}
