import type { Editor } from '../../edit/editor';
import type { Stamp } from '../../edit/painting/stamp';
import { takeStamp } from '../../edit/layers/editable';
import { isSeeThrough } from '../../render/tiles/seeThrough';
import { art } from '../view/art';

const MOST_TILES_TO_INSPECT = 64;

export function withStamp(editor: Editor, stamp: Stamp): Editor {
  const sample = [...new Set(stamp.gids)].slice(0, MOST_TILES_TO_INSPECT);
  const seeThrough = sample.some((gid) => isSeeThrough(art, editor.level, gid));
  return takeStamp(editor, { ...stamp, seeThrough });
}
