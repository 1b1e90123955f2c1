import { opensAsSchematic } from '../../level/meaning/settings';
import type { Place } from '../../project/project';
import type { Workspace } from '../../project/openWorkspace';
import type { ViewStyle } from '../../render/renderer';
import type { Rest } from '../store';
import { firstViewOf } from './viewport';

const STYLES: readonly ViewStyle[] = ['art', 'schematic', 'overlay'];

/** All else that changes in the store when a map comes on screen. */
export function arrivalAt(
  { path, desk: { settled: level } }: Workspace,
  bookmarks: Place['bookmarks'],
): Partial<Rest> & Pick<Rest, 'view'> {
  const bookmark = bookmarks.get(path);
  return {
    bookmarks,
    view: bookmark?.view ?? firstViewOf(level),
    style:
      STYLES.find((style) => style === bookmark?.style) ?? (opensAsSchematic(level) ? 'schematic' : 'art'),
    play: undefined,
    cursor: undefined,
  };
}
