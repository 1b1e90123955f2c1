import { FormatError } from '../formats';
import { readCustomTypes } from '../formats/tiledProject';
import type { CustomType, CustomTypes } from '../level/customTypes';
import { memoize } from '../level/memoize';
import { extensionOf, type ProjectPath } from '../level/paths';
import type { Files } from '../storage/project';
import type { State } from './store';

function readOrFault(path: ProjectPath, bytes: Uint8Array): CustomType[] | FormatError {
  try {
    return readCustomTypes(path, bytes);
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
}

const definitionsIn = memoize((files: Files) => {
  const read = [...files].flatMap<CustomType | FormatError>(([path, bytes]) =>
    extensionOf(path) === 'tiled-project' ? readOrFault(path, bytes) : [],
  );
  return {
    types: new Map(read.flatMap((type) => (type instanceof FormatError ? [] : [[type.name, type]]))),
    fault: read.find((type) => type instanceof FormatError)?.message,
  };
});

/** The classes and enums of every `.tiled-project` file in the project that can be read. */
export const customTypesOf = ({ project }: State): CustomTypes => definitionsIn(project.files).types;

export const customTypesFault = ({ project }: State): string | undefined =>
  definitionsIn(project.files).fault;
