// Only the character dialog loads this.
import type { Draft } from '../../edit/characters/guess';
import { withTagLinks } from '../../edit/characters/tags';
import { withPoses } from '../../edit/characters/writePoses';
import { findObjects } from '../../edit/objects/objects';
import { sameBytes } from '../../level/bytes';
import { characterAt } from '../../level/characters/characters';
import { lookIn } from '../../level/characters/lookProperty';
import type { Level } from '../../level/level';
import { asFileName, fileName, type ProjectPath, resolvePath } from '../../level/paths';
import { classNamed } from '../../level/properties/customTypes';
import type { Tileset } from '../../level/tileset';
import { type AsepriteFile, withAseprite } from '../../project/aseprite/link';
import { animationsIn } from '../../project/aseprite/openSprite';
import type { Document } from '../../project/documents';
import { givingLook, type Wearer } from '../../project/looks';
import { currentSource, placesFor } from '../../project/project';
import { dispatch } from '../dispatch';
import { reportFiles } from '../editing/typeEdits';
import { getState, type State } from '../store';
import { broughtIn } from '../tilesets/foreign';

/** The character that the wearer itself names. */
export function wornBy(level: Level, wearer: Wearer): Tileset | undefined {
  const properties =
    'objects' in wearer
      ? findObjects(level, wearer.objects)[0]?.object.properties
      : classNamed(level.types, wearer.className)?.members;
  return characterAt(level, lookIn(properties ?? []));
}

/** A file that the project lacks goes beside the map. */
function placed({ project, path: mapPath }: State, { path, bytes }: AsepriteFile): AsepriteFile {
  const isThere = sameBytes(bytes, currentSource(project)(path));
  return { bytes, path: isThere ? path : placesFor(project)(resolvePath(mapPath, fileName(path)), bytes) };
}

function characterOf({ tileset, poses }: Draft, aseprite?: AsepriteFile): Tileset {
  const animations = aseprite && animationsIn(aseprite);
  const properties = animations ? withTagLinks(tileset.properties, poses, animations) : tileset.properties;
  return withPoses({ ...tileset, properties }, poses);
}

/**
 * One undo step. A draft without a file gets one beside the map; without a draft the look goes. `aseprite` is the file
 * that the draft's frames are from. Throws a `Refusal`.
 */
export function setLook(wearer: Wearer, draft?: Draft, aseprite?: AsepriteFile): void {
  const state = getState();
  let character = draft && characterOf(draft, aseprite);
  const documents = new Map<ProjectPath, Document>();
  if (character && character.path === undefined) {
    character = broughtIn(state, false)({ ...character, path: `${asFileName(character.name)}.tsx` });
    const file = aseprite && placed(state, aseprite);
    if (file) character = withAseprite(character, file);
    if (file && !currentSource(state.project)(file.path)) documents.set(file.path, { bytes: file.bytes });
  }
  const { transaction, defined } = givingLook(state, wearer, character);
  dispatch({ ...transaction, documents: new Map([...documents, ...(transaction.documents ?? [])]) });
  if (defined) reportFiles(defined);
}
