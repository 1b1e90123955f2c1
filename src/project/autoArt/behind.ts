// Which maps a step may have left with old art. Noting them reads no map, so a change to rules costs the same in any game.
import { sheetMove } from '../../edit/tilesets/sheetMove';
import { isRuleFile } from '../../formats/ruleSet/words';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { valuesIn } from '../../level/rules/values';
import type { Tileset } from '../../level/tileset';
import { tilesetAt } from '../documents';
import type { Step } from '../history';
import { currentFiles, type Files, hasFile, kindOf, mapsOf, type Moves, type Project } from '../project';

/** A map as it was when it last needed no drawing. */
export interface Drawn {
  readonly project: Project;
  readonly path: ProjectPath;
  /** It is new, or undo or redo gave it, with art that may be older than its rules. */
  readonly isBroughtBack?: true;
  /** It had followed the step that was crossed, and may have been behind earlier ones too. */
  readonly isDue?: true;
}

/** The maps whose art has yet to be looked at, by their paths of now. */
export type Behind = ReadonlyMap<ProjectPath, Drawn>;

export const NONE_BEHIND: Behind = new Map();

const hasRuleFile = memoize((files: Files) => [...files.keys()].some(isRuleFile));

const valuesOf = (tileset: Tileset): string =>
  valuesIn(tileset, new Map())
    .map(({ tile, value }) => [tile.id, value])
    .join();

/** Whether the file's change can make rules draw otherwise in the maps that use it. */
function bearsOnArt(before: Project, after: Project, path: ProjectPath): boolean {
  const bytes = currentFiles(after).get(path);
  if (!bytes || kindOf(path, bytes) !== 'tileset') return !!bytes && isRuleFile(path);
  const [old, fresh] = [tilesetAt(before, path), tilesetAt(after, path)];
  return !!old && !!fresh && (!!sheetMove(old, fresh) || valuesOf(old) !== valuesOf(fresh));
}

export interface Crossing {
  readonly before: Project;
  readonly after: Project;
  /** The files that differ. */
  readonly paths: readonly ProjectPath[];
  readonly step: Step;
  readonly moves: Moves;
  /** It is undone or redone, and so brings back maps that may be older than their rules. */
  readonly isTravel?: boolean;
}

export function behindAfter(old: Behind, { before, after, paths, step, moves, isTravel }: Crossing): Behind {
  const moved = (path: ProjectPath): ProjectPath => moves.get(path) ?? path;
  const behind = new Map([...old].map(([path, drawn]) => [moved(path), drawn]));
  const formerly = new Map([...moves].map(([from, to]) => [to, from]));
  const written = new Set(paths);
  const [isMove, hasRules] = [moves.size > 0, hasRuleFile(currentFiles(after))];
  const stirsAll = hasRules && !isMove && paths.some((path) => bearsOnArt(before, after, path));
  for (const path of hasRules && (isTravel ?? !isMove) ? mapsOf(after) : []) {
    if (written.has(path) && !step.sides[0].has(path))
      behind.set(path, { project: after, path, isDue: true });
    if (behind.has(path) || !(stirsAll || written.has(path))) continue;
    const former = formerly.get(path) ?? path;
    const comesDrawn = step.drawsArt ?? (step.isEdit && path === step.origin);
    if (!comesDrawn && hasFile(before, former)) behind.set(path, { project: before, path: former });
    else if (isTravel ?? !comesDrawn) behind.set(path, { project: after, path, isBroughtBack: true });
  }
  return behind.size > 0 ? behind : NONE_BEHIND;
}
