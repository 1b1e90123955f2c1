// A merge has no rules at hand, so it blends the art of an auto layer that both sides painted.
import { drawnAfresh } from '../../edit/autoLayers/redraw';
import { oldArtNote } from '../../edit/merging/level/art';
import { type FileSource, FormatError, type Written } from '../../formats';
import { withRuleSets } from '../../formats/ruleSet/ruleSets';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { CustomTypes } from '../../level/properties/customTypes';
import { autoLayersOf } from '../../level/rules/autoLayer';
import { readDocument, writeDocument } from './document';

export interface Surroundings {
  readonly path: ProjectPath;
  readonly files: FileSource;
  readonly types: CustomTypes;
}

const oldArtNotes = (level: Level): string[] =>
  autoLayersOf(level).flatMap((auto) => (auto.drawnWith === undefined ? oldArtNote(auto) : []));

function redrawnMap(map: Uint8Array, sides: readonly Uint8Array[], around: Surroundings): Level | undefined {
  const { path, files, types } = around;
  const read = (bytes: Uint8Array): Level =>
    withRuleSets(
      readDocument('map', path, (wanted) => (wanted === path ? bytes : files(wanted)), types),
      files,
    );
  try {
    if (sides.map(read).some((side) => drawnAfresh(side) !== side)) return undefined;
    const level = read(map);
    const drawn = drawnAfresh(level);
    return drawn === level ? undefined : drawn;
  } catch (error) {
    // Git may have left a tileset or a template half merged.
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/**
 * `written`, which is `level`, with its blended art redrawn, or else with a note of it. The rules and tilesets round
 * it may be either side's, so they are used only if they draw each of `sides` just as it is.
 */
export function withFreshArt(
  level: Level,
  written: Written,
  sides: readonly Uint8Array[],
  around: Surroundings,
): Written {
  const old = oldArtNotes(level);
  const drawn = old.length > 0 ? redrawnMap(written.bytes, sides, around) : undefined;
  const others = written.notes.filter((note) => !old.includes(note));
  if (!drawn) return { ...written, notes: [...others, ...old] };
  return { bytes: writeDocument('map', drawn, around.path).bytes, notes: [...others, ...oldArtNotes(drawn)] };
}
