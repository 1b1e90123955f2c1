import { create } from 'zustand';
import type { Editor } from '../../edit/editor';
import { changeLayer, type LayerChange } from '../../edit/layers/change';
import { mergeDown } from '../../edit/layers/merge';
import { addLayer } from '../../edit/layers/stack';
import { choosing, moveLayer, nextSlot, type Slot } from '../../edit/layers/tree';
import { readImage } from '../../formats/image';
import { IMAGE_TYPES } from '../../formats/fileKind';
import { sameBytes } from '../../level/bytes';
import type { LevelImage } from '../../level/image';
import type { Layer } from '../../level/layers';
import { findLayer, type PlacedLayer } from '../../level/layerTree';
import { LIMITS } from '../../level/limits';
import { asFileName, resolvePath, withoutExtension } from '../../level/paths';
import { chooseFiles } from '../../storage/disk/pickers';
import { currentSource, unusedPath } from '../../project/project';
import { loadWhole } from '../view/decodeImages';
import { edit, editLevel } from './editing';
import { tryEdit } from './map';
import { notify, whileBusy } from '../shell/shell';
import { showPanel } from '../shell/panels';
import { getState, levelOf, type State } from '../store';
import { findRow, isFolder } from '../../edit/layers/rows';
import { chooseRow } from '../../edit/autoLayers/aiming';

interface LayerList {
  /** The groups whose layers are not listed, by `foldKey`. */
  readonly folded: ReadonlySet<string>;
  /** The id of the layer whose name is being typed. */
  readonly renaming?: number;
}

export const useLayerList = create<LayerList>()(() => ({ folded: new Set() }));

export function foldKey(id: number): string {
  const { project, path } = getState();
  return `${project.id} ${path} ${id}`;
}

export function setFolded(id: number, fold: boolean): void {
  const folded = new Set(useLayerList.getState().folded);
  if (fold) folded.add(foldKey(id));
  else folded.delete(foldKey(id));
  useLayerList.setState({ folded });
}

export const chosenIn = (state: State): PlacedLayer | undefined =>
  findRow(levelOf(state), state.desk.editor.layerId);

/** Opens the groups round the chosen layer. */
function revealChosen(): void {
  for (let group = chosenIn(getState())?.parent; group; group = group.parent)
    setFolded(group.layer.id, false);
}

export function editLayers(label: string, change: (editor: Editor) => Editor): void {
  edit(label, change);
  revealChosen();
}

export const chooseLayer = (layerId: number): void => edit('', (editor) => chooseRow(editor, layerId));

export const setLayer = (label: string, id: number, change: LayerChange): void =>
  editLevel(label, (level) => changeLayer(level, id, change));

export const tryLayer = (label: string, id: number, change: LayerChange): void =>
  tryEdit(label, (editor) => ({ ...editor, level: changeLayer(editor.level, id, change) }));

export const toggleVisible = ({ id, visible }: Layer): void =>
  setLayer(visible ? 'Hide layer' : 'Show layer', id, { visible: !visible });

/** Shows a layer, and the groups that it is in. */
export const revealLayer = (id: number): void =>
  editLevel('Show layer', (level) => {
    let shown = level;
    for (let at = findLayer(level, id); at && !at.visible; at = at.parent)
      if (!at.layer.visible) shown = changeLayer(shown, at.layer.id, { visible: true });
    return shown;
  });

export const toggleLocked = ({ id, locked }: Layer): void =>
  setLayer(locked ? 'Unlock layer' : 'Lock layer', id, { locked: !locked });

export function startRenaming(): void {
  revealChosen();
  showPanel('layers');
  useLayerList.setState({ renaming: chosenIn(getState())?.layer.id });
}

/** Goes to the next row of the list: 1 is up. */
export function chooseNextLayer(step: 1 | -1): void {
  const { folded } = useLayerList.getState();
  const listed = (layers: readonly Layer[]): number[] =>
    layers.flatMap((layer) =>
      layer.kind === 'group' && isFolder(layer) && !folded.has(foldKey(layer.id))
        ? [...listed(layer.layers), layer.id]
        : layer.id,
    );
  const ids = listed(levelOf(getState()).layers);
  let row = chosenIn(getState());
  while (row?.parent && !ids.includes(row.layer.id)) row = row.parent;
  const id = row && (ids[ids.indexOf(row.layer.id) + step] ?? row.layer.id);
  if (id !== undefined) chooseLayer(id);
}

export const dropLayer = (id: number, slot: Slot): void =>
  editLayers('Move layer', (editor) => choosing(editor, moveLayer(editor.level, id, slot), id));

export function stepLayer(step: 1 | -1): void {
  const id = chosenIn(getState())?.layer.id ?? 0;
  const slot = nextSlot(levelOf(getState()), id, step);
  if (slot) dropLayer(id, slot);
}

export function mergeChosen(): void {
  let text: string | undefined;
  editLayers('Merge down', (editor) => {
    const merged = mergeDown(editor);
    text = merged.notice;
    return merged.editor;
  });
  if (text) notify({ kind: 'info', text });
}

/** Asks for an image, which becomes a file of the project beside the map. */
async function withPickedImage(use: (image: LevelImage, name: string) => void): Promise<void> {
  const [file] = await chooseFiles({ accept: IMAGE_TYPES });
  if (!file) return;
  await whileBusy(`Reading ${file.name}`, async () => {
    if (file.size > LIMITS.fileBytes)
      throw new Error(`${file.name} is larger than ${LIMITS.fileBytes / 2 ** 20} MB.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { project, path } = getState();
    const wanted = resolvePath(path, asFileName(file.name));
    const image = readImage(
      sameBytes(bytes, currentSource(project)(wanted)) ? wanted : unusedPath(project, wanted),
      bytes,
    );
    await loadWhole([image]);
    use(image, withoutExtension(file.name));
  });
}

export const addImageLayer = (): Promise<void> =>
  withPickedImage((image, name) =>
    editLayers('New image layer', (editor) => addLayer(editor, 'image', { image, name })),
  );

export const pickLayerImage = (id: number): Promise<void> =>
  withPickedImage((image) => setLayer('Change image', id, { image }));
