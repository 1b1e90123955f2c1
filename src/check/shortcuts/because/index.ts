// Why a level that is proven unbeatable is so.
import { ORIGIN } from '../../../level/geometry/plane';
import { progress } from '../../../play';
import { neededPickups } from '../../../play/actors/pickup';
import { formsOfKind, startOf } from '../../../play/places/board';
import type { LinkedMaps } from '../../linkedMaps';
import { distinctProblems, type Problem } from '../../problem';
import type { Survey } from '../../solve';
import type { Reach } from '../reach';
import { type Cause, cause, LOST, inMap } from './cause';
import { Inquiry } from './inquiry';

/** Whether the level could end in this map, by what it holds. */
function isFinale({ level, game }: Reach): boolean {
  const { hasGoal, sandbox } = progress(level, game);
  return !sandbox && (hasGoal || !game.goalBeyond);
}

/** For when nothing more can be said. */
function lastWord({ places, start }: LinkedMaps, finales: readonly Reach[]): Cause[] {
  const ends = finales.flatMap(({ path, level }) =>
    inMap(path, [...formsOfKind(level, 'goal'), ...formsOfKind(level, 'target'), ...neededPickups(level)]),
  );
  const first = places.get(start);
  const cell = first?.game.player?.cell ?? (first && startOf(first.level)?.cell) ?? ORIGIN;
  const text =
    ends.length > 1 ? 'No one game achieves all that the level asks for' : 'No way from here ends in a win';
  return cause('unachievable', text, ends.length > 1 ? ends : [{ path: start, cell }], LOST);
}

/** Of a level whose verdict is `unsolvable`. There is at least one, and the root comes before what follows from it. */
export function causesOf({ linked, reaches = new Map() }: Survey, shouldStop: () => boolean): Cause[] {
  const finales = [...reaches.values()].filter(isFinale);
  const inquiry = new Inquiry(linked, reaches, shouldStop);
  const causes = distinctProblems(finales.flatMap((finale) => inquiry.causesIn(finale)));
  return causes.length > 0 ? causes : lastWord(linked, finales);
}

/** The same without their claims. */
export const becauseOf = (surveyed: Survey, shouldStop: () => boolean): Problem[] =>
  causesOf(surveyed, shouldStop).map(({ kind, path, cell, text, others }) => ({
    kind,
    path,
    cell,
    text,
    ...(others && { others }),
  }));
