// The worker's side: it holds a copy of the maps, and judges positions in them.
import { applyPatch, type Patch } from '../../../check/levelSync';
import { USUAL_SECONDS } from '../../../check/report';
import { survey, type Survey } from '../../../check/solve';
import { solveFrom } from '../../../check/solveFrom';
import type { Verdict } from '../../../check/verdict';
import type { Level } from '../../../level/level';
import type { ProjectPath } from '../../../level/paths';
import type { Game } from '../../../play';

/** The first is the one in which the run began. */
export type Maps = ReadonlyMap<ProjectPath, Level>;

/** A journey without its levels, which the worker has already. */
export interface Question {
  /** The level is seen from here, or a map with no way out would be taken for a sandbox. */
  readonly start: ProjectPath;
  readonly path: ProjectPath;
  readonly game: Game;
  readonly left: readonly (readonly [ProjectPath, Game])[];
  readonly seconds: number;
  readonly shortest: boolean;
}

export type JudgeMethods = {
  readonly patch: (patches: readonly Patch[]) => void;
  readonly judge: (question: Question) => Verdict;
};

function after(seconds: number): () => boolean {
  const deadline = performance.now() + seconds * 1000;
  return () => performance.now() > deadline;
}

export function positionJudge(): JudgeMethods {
  const copy: { maps: Maps } = { maps: new Map() };
  /** Patches change the copy in place, but what is derived from a level goes by identity. So this has a copy of that. */
  let frozen: Maps | undefined;
  const surveys = new Map<ProjectPath, Survey>();
  function surveyFrom(maps: Maps, start: ProjectPath): Survey {
    const surveyed = surveys.get(start) ?? survey((each) => maps.get(each), start, after(USUAL_SECONDS));
    surveys.set(start, surveyed);
    return surveyed;
  }
  return {
    patch(patches) {
      for (const patch of patches) applyPatch(copy, patch);
      frozen = undefined;
      surveys.clear();
    },

    judge({ start, path, game, left, seconds, shortest }) {
      const maps = (frozen ??= structuredClone(copy.maps));
      const whole = surveyFrom(maps, start);
      // An edit may have taken away the portals that led here.
      const surveyed = whole.linked.places.has(path) ? whole : surveyFrom(maps, path);
      const visits = left.flatMap(([each, there]) => {
        const level = maps.get(each);
        return level ? [[each, { level, game: there }] as const] : [];
      });
      return solveFrom(surveyed, { path, game, left: new Map(visits) }, after(seconds), { shortest });
    },
  };
}
