import { adoptClip, type Clip, copyOf, fittedToCells } from '../../edit/selection/clip';
import type { Editor } from '../../edit/editor';
import { deleteObjects } from '../../edit/objects/objects';
import { pasteObjects } from '../../edit/objects/pasteObjects';
import { Refusal } from '../../edit/refusal';
import { clearSelected } from '../../edit/selection/selection';
import { takeStamp } from '../../edit/layers/editable';
import { cellCentre, geometryOf } from '../../level/geometry';
import type { MapObject } from '../../level/objects';
import { centreOf, subtract } from '../../level/geometry/plane';
import { type Properties, withProperty } from '../../level/properties/properties';
import { visibleWorld } from '../../render/view';
import { loadClip, storeClip } from '../../storage/clipboard';
import { decodeImages } from '../view/decodeImages';
import { broughtIn, tilesetFinder } from '../tilesets/foreign';
import { chooseTool, edit } from './editing';
import { withStamp } from './withStamp';
import { aimOf, pointerAt } from './pointer';
import { attempt, notify } from '../shell/shell';
import { editShown, shownEditorOf } from './shown';
import type { withSourcesFor } from '../rules/pasting';
import { getState, levelOf } from '../store';

interface Copied extends Clip {
  readonly projectId: string;
  readonly path: string;
  readonly time: number;
}

/** This tab's own latest copy, which holds even where the database is blocked. */
let copied: Copied | undefined;

export function deleteSelected(editor: Editor): Editor {
  const { level, selectedObjects } = editor;
  return selectedObjects.length > 0
    ? { ...editor, level: deleteObjects(level, selectedObjects) }
    : clearSelected(editor);
}

export function copy(): void {
  attempt(() => {
    const { project, path } = getState();
    const clip = copyOf(shownEditorOf(getState()));
    if (!clip) throw new Refusal('There are no tiles in the selection.');
    copied = { ...clip, projectId: project.id, path, time: Date.now() };
    // Both are extras. The text takes the place of any image that an earlier copy left, which a paste would prefer.
    void Promise.allSettled([
      storeClip(copied),
      (navigator as Partial<Navigator>).clipboard?.writeText('Copied in Tilewalk'),
    ]);
  });
}

export function cut(): void {
  const before = copied;
  copy();
  if (copied !== before) editShown('Cut', deleteSelected);
}

function pasted(start: Editor, from: Copied, findSources?: typeof withSourcesFor): Editor {
  const state = getState();
  const sameProject = from.projectId === state.project.id;
  const sameMap = sameProject && from.path === state.path;
  const bringIn = broughtIn(state, sameProject);
  const { level, clip } = adoptClip(
    start.level,
    fittedToCells(start.level, from),
    tilesetFinder(sameProject),
    bringIn,
  );
  const editor = { ...start, level, selection: undefined };
  if (clip.stamp && sameMap) return { ...takeStamp(editor, clip.stamp), random: false };
  if (clip.stamp) {
    const found = findSources?.(editor, clip.stamp, clip.autoLayers ?? [], { state, sameProject, bringIn });
    const stamp = {
      ...clip.stamp,
      homeId: found?.ids.get(clip.stamp.homeId),
      layers: clip.stamp.layers?.map((layer) => ({ ...layer, id: found?.ids.get(layer.id) })),
    };
    return { ...withStamp(found?.editor ?? editor, stamp), random: false };
  }
  const geometry = geometryOf(level);
  const aim = aimOf(state);
  const viewCentre = centreOf(visibleWorld(state.view, state.size));
  const target = aim ? pointerAt(state, aim).world : viewCentre;
  // By whole cells, so that what was on the grid stays on it.
  const by = subtract(
    cellCentre(level, geometry.cellAt(target)),
    cellCentre(level, geometry.cellAt(clip.centre ?? target)),
  );
  const objects = clip.objects.map((object) =>
    sameProject || !object.template
      ? object
      : { ...object, template: undefined, properties: ownAndInherited(object) },
  );
  return pasteObjects(editor, objects, by, sameMap, clip.homes, viewCentre);
}

function ownAndInherited({ template, properties }: MapObject): Properties {
  return properties.reduce(withProperty, template?.properties ?? []);
}

/** Tiles become the brush's stamp; objects land at the pointer. Tilesets that the map lacks come along. */
export async function paste(): Promise<void> {
  const shared = (await loadClip().catch(() => undefined)) as Copied | undefined;
  const latest = shared && shared.time > (copied?.time ?? 0) ? shared : copied;
  if (!latest) {
    notify({
      kind: 'info',
      text: 'Nothing has been copied. Select tiles or objects, or copy an image, first.',
    });
    return;
  }
  await decodeImages({ ...levelOf(getState()), tilesets: latest.tilesets });
  const code = latest.autoLayers?.length ? await import('../rules/pasting') : undefined;
  edit('Paste', (editor) => pasted(editor, latest, code?.withSourcesFor));
  if (code) void decodeImages(levelOf(getState()));
  chooseTool(latest.stamp ? 'brush' : 'select');
}
