// Joins the `.tiled-project` that an import made with those that are on the disk.
import type { Note } from '../formats/format';
import { rulesOfProject } from '../formats/automap/rulesFile';
import { isTiledProject, readCustomTypes, typeJson, writeCustomTypes } from '../formats/tiledProject';
import { withDefinitions } from '../formats/tiledProjectEdits';
import { folderOf, type ProjectPath } from '../level/paths';
import { type CustomType, tiledColour } from '../level/properties/customTypes';
import { someNames } from '../level/wording';
import { readFromDisk, shownPath } from './disk';
import { readTypes, tiledProjectsAbove } from './tiledProject';

type File = readonly [ProjectPath, Uint8Array];

/** More values at the end of an enum of texts change no map. More members or other defaults would, so a class stays. */
function joined(own: CustomType, imported: CustomType | undefined): CustomType {
  if (own.kind !== 'enum' || imported?.kind !== 'enum' || own.flags || own.storage !== 'string') return own;
  return { ...own, values: [...new Set([...own.values, ...imported.values])] };
}

function serves(own: CustomType, imported: CustomType, path: ProjectPath): boolean {
  if (own.kind === 'enum' && imported.kind === 'enum')
    return own.storage === 'string' && imported.values.every((value) => own.values.includes(value));
  const [a, b] = [own, imported].map((type) =>
    JSON.stringify(typeJson(type, { path, syntax: 'json' }).members),
  );
  return a === b;
}

/**
 * The file to write in place of `made`, so that no class, enum or setting is lost. A project in the same folder takes
 * the new types. One in a folder above is not written to; since the new file hides it, that gets a copy of its types.
 */
export function joinedTiledProject([path, bytes]: File): { file: File; notes: Note[] } {
  const holding = tiledProjectsAbove(path);
  if (holding.length === 0) return { file: [path, bytes], notes: [] };
  const beside = holding.filter((each) => isTiledProject(each) && folderOf(each) === folderOf(path));
  const hidden = holding.filter((each) => !beside.includes(each));
  const home = beside.includes(path) ? path : (beside.at(-1) ?? path);

  const imported = new Map(readCustomTypes(path, bytes).map((type) => [type.name, type]));
  const [held, stated] = [readTypes(holding), readTypes(beside)];
  const copies = [...held.values()].flatMap((type): CustomType | [] => {
    if (stated.has(type.name)) return [];
    return type.kind === 'class' ? { ...type, colour: tiledColour(type.colour) } : type;
  });
  const added = [...imported.values()].filter(({ name }) => !held.has(name));
  const rules = hidden.filter(isTiledProject).map((each) => rulesOfProject(each, readFromDisk));
  const old = readFromDisk(home) ?? writeCustomTypes(home, [], rules.findLast(Boolean));
  const written = withDefinitions(home, old, ({ types, properties }) => ({
    types: [...[...types, ...copies].map((type) => joined(type, imported.get(type.name))), ...added],
    properties,
  }));

  const now = new Map([...held, ...readCustomTypes(home, written).map((type) => [type.name, type] as const)]);
  const kept = [...imported.values()].flatMap((type) =>
    serves(now.get(type.name) ?? type, type, home) ? [] : type.name,
  );
  const texts = [
    copies.length > 0 &&
      `it takes the place of ${hidden.map(shownPath).join(' and ')} in its folder, so it has a copy of the classes and enums there`,
    kept.length > 0 &&
      `these were defined already, in another way, and stay as they were: ${someNames(kept)}`,
  ];
  return { file: [home, written], notes: texts.flatMap((text) => (text ? { path: home, text } : [])) };
}
