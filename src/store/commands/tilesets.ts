import { IMAGE_TYPES } from '../../formats/fileKind';
import type { TilesetUse } from '../../level/level';
import { isCollection } from '../../level/tileset';
import { pickFiles } from '../../storage/disk/pickers';
import { openPicked } from '../import/importing';
import { targetInPalette, targetOfThing } from '../pixels/chosenTarget';
import { openPixelEditor } from '../pixels/pixelEditor';
import type { PixelTarget } from '../pixels/target';
import { getState, type State } from '../store';
import { removeFromMap } from '../tilesets/editing';
import { pickReplacement } from '../tilesets/importing';
import { heldTiles, shownTileset, toggleMarking } from '../tilesets/view';
import type { Command } from './command';
import { showDialog } from '../shell/shell';
import { underWay } from '../shell/underWay';

/** A command on the tileset that the palette shows. */
export function onShown(
  suits: (use: TilesetUse) => boolean,
  run: (use: TilesetUse) => unknown,
): Pick<Command, 'enabled' | 'run'> {
  return {
    enabled(state) {
      const use = shownTileset(state);
      return use !== undefined && suits(use);
    },
    run() {
      const use = shownTileset(getState());
      return use && run(use);
    },
  };
}

const isThere = ({ tileset }: TilesetUse): boolean => !tileset.missing;

const opening =
  (name: 'reslice' | 'renameTileset' | 'tile') =>
  ({ firstGid }: TilesetUse): void =>
    showDialog(name, { firstGid });

function openOn(targetOf: (state: State) => PixelTarget | undefined): void {
  const target = targetOf(getState());
  if (target) openPixelEditor(target);
}

export const TILESET_COMMANDS = {
  addTileset: {
    label: 'Add tileset…',
    run: () => openPicked(pickFiles({ multiple: true, accept: `${IMAGE_TYPES},.tsx,.tsj,.json,.xml` })),
  },
  addProjectTileset: {
    label: 'Add a tileset of the project…',
    run: () => showDialog('projectTilesets'),
  },
  newCollection: {
    label: 'New image collection…',
    startsSection: true,
    run: () => showDialog('collection', { images: [] }),
  },
  addToCollection: {
    label: 'Add images to the collection…',
    ...onShown(
      ({ tileset }) => isCollection(tileset),
      ({ firstGid }) => showDialog('collection', { images: [], firstGid }),
    ),
  },
  removeFromCollection: {
    label: 'Remove chosen tiles from the collection',
    ...onShown(
      ({ firstGid, tileset }) => isCollection(tileset) && heldTiles(getState(), firstGid).length > 0,
      async (use) => (await underWay(import('../tilesets/collections'))).removeFromCollection(use),
    ),
  },
  markTiles: {
    label: 'Mark solid tiles and classes',
    startsSection: true,
    keys: ['q'],
    playKeys: [],
    ...onShown(isThere, toggleMarking),
  },
  editTile: { label: 'Edit tile…', keys: ['shift+q'], playKeys: [], ...onShown(isThere, opening('tile')) },
  editPixels: {
    label: 'Edit pixels',
    keys: ['shift+e'],
    playKeys: [],
    enabled: (state) => shownTileset(state)?.tileset.missing === false,
    run: () => openOn(targetInPalette),
  },
  editThingPixels: {
    label: 'Edit the thing’s pixels',
    enabled: (state) => targetOfThing(state) !== undefined,
    run: () => openOn(targetOfThing),
  },
  renameTileset: {
    label: 'Rename tileset…',
    startsSection: true,
    ...onShown(isThere, opening('renameTileset')),
  },
  resliceTileset: {
    label: 'Slice again…',
    ...onShown(({ tileset }) => tileset.image?.bytes !== undefined, opening('reslice')),
  },
  replaceImage: {
    label: 'Replace image…',
    ...onShown(({ tileset }) => tileset.image !== undefined, pickReplacement),
  },
  removeTileset: { label: 'Remove tileset', ...onShown(() => true, removeFromMap) },
} satisfies Record<string, Command>;
