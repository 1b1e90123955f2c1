// Gives a character to a class or to single objects, as one step.
import { changeObjects } from '../edit/objects/objects';
import { Refusal } from '../edit/refusal';
import { sameBytes } from '../level/bytes';
import { lookIn } from '../level/characters/lookProperty';
import { tilesetImages } from '../level/images';
import { asFileName, type ProjectPath } from '../level/paths';
import { classNamed } from '../level/properties/customTypes';
import { findProperty, type Properties, withoutProperty, withProperty } from '../level/properties/properties';
import type { Tileset } from '../level/tileset';
import { type Document, tilesetDocument } from './documents';
import { currentFiles, currentSource, spellingIn, unusedPath } from './project';
import type { Transaction } from './transaction';
import { newClass } from './types/change';
import { type Defined, defining } from './types/defining';
import type { Workspace } from './openWorkspace';

/** Whose look it is: a class's, or that of some objects of the open map. */
export type Wearer = { readonly className: string } | { readonly objects: readonly number[] };

function withLook(properties: Properties, path: ProjectPath | undefined): Properties {
  const old = findProperty(properties, 'look');
  if (path === undefined) return lookIn(properties) ? withoutProperty(properties, 'look') : properties;
  if (old && old.value !== '' && !lookIn(properties))
    throw new Refusal(`It has a property “${old.name}” that is no character. Rename that first.`);
  return withProperty(properties, { name: 'look', type: 'file', value: path });
}

/**
 * Writes `character`, which has its path, with those of its images that are new, and makes it the wearer's look.
 * Without one it takes the look away and leaves its files. Throws a `Refusal`.
 */
export function givingLook(
  { project, path, desk: { settled: level } }: Workspace,
  wearer: Wearer,
  character?: Tileset,
): { transaction: Transaction; defined?: Defined } {
  const documents = new Map<ProjectPath, Document | undefined>();
  function put(file: ProjectPath | undefined, document: Document): void {
    if (file && document.bytes && !sameBytes(document.bytes, currentSource(project)(file)))
      documents.set(spellingIn(project, file), document);
  }
  for (const { path: file, bytes } of character ? tilesetImages(character) : [])
    if (file && bytes && !currentSource(project)(file)) put(file, { bytes });
  if (character) put(character.path, tilesetDocument(character));
  const step = { label: character ? 'Set the look' : 'Remove the look', origin: path };

  if ('objects' in wearer) {
    const changed = changeObjects(level, wearer.objects, (object) => {
      const properties = withLook(object.properties, character?.path);
      return properties === object.properties ? object : { ...object, properties };
    });
    if (changed.layers !== level.layers) documents.set(path, { level: changed });
    return { transaction: { documents, step } };
  }
  const before = classNamed(level.types, wearer.className);
  const type = before ?? newClass(wearer.className);
  const members = withLook(type.members, character?.path);
  if (members === type.members) return { transaction: { documents, step } };
  const spare = unusedPath(project, `${asFileName(project.name)}.tiled-project`);
  const defined = defining(currentFiles(project), path, { before, after: { ...type, members } }, spare);
  const types = { names: [type.name], rewritesUses: false };
  return {
    transaction: { documents: new Map([...documents, ...defined.documents]), step: { ...step, types } },
    defined,
  };
}
