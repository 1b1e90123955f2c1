// What a solution never needs. It is deleted from a copy of the level, where the solution must go the same way and win.
import { GridDraft } from '../../level/cells/gridDraft';
import type { Point } from '../../level/geometry/plane';
import { mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { type Thing, thingsOf } from '../../level/meaning/things';
import { fileName, type ProjectPath } from '../../level/paths';
import { counted } from '../../level/wording';
import { castOf, startJourney } from '../../play';
import { indexBy } from '../../play/places/board';
import type { LinkedMaps, PlayableMap } from '../linkedMaps';
import { featuresOf, fieldsAmong, isUsedByMeeting, nameOf } from './features';
import { type Playthrough, type Solution, stateName, stepsOf } from './playthrough';

/** The work for all replays of a level, in inputs. It is no time, so that results repeat. */
const EFFORT = 100_000;
/** What it costs to set up a map for each of its things, and what each that can move adds to an input. */
const [THING_EFFORT, MOVER_EFFORT] = [0.15, 0.01];

export interface Unneeded {
  readonly path: ProjectPath;
  /** Such as `red key`, `ice (12 cells)` or `map cellar.tmx`. */
  readonly text: string;
  /** Absent for a whole map. */
  readonly cell?: Point;
  /** By their ids. Of several things side by side, all these are about the first. */
  readonly layer?: number;
  readonly object?: number;
}

/** Some things of a map, or else the whole map. */
interface Suspect {
  readonly path: ProjectPath;
  readonly things?: readonly Thing[];
}

function withoutThings(level: Level, things: readonly Thing[]): Level {
  const byLayer = indexBy(things, ({ layerId }) => [layerId]);
  return mapLayers(level, (layer) => {
    const own = byLayer.get(layer.id);
    if (own && layer.kind === 'objects') {
      const ids = new Set(own.map(({ object }) => object?.id));
      return { ...layer, objects: layer.objects.filter(({ id }) => !ids.has(id)) };
    }
    if (!own || layer.kind !== 'tiles') return layer;
    const draft = new GridDraft(layer.cells);
    for (const { cell } of own) draft.set(cell.x, cell.y, 0);
    return { ...layer, cells: draft.finish() };
  });
}

/** Deletes more and more of a level, for as long as its solution does not notice. */
class Pruner {
  readonly deleted: Suspect[] = [];
  /** The effort ran out before all were tried. */
  isPartial = false;
  #maps: ReadonlyMap<ProjectPath, Level>;
  #spent = 0;

  constructor(
    { places }: LinkedMaps,
    readonly solution: Solution,
    readonly way: Playthrough['way'],
  ) {
    this.#maps = new Map([...places].map(([path, { level }]) => [path, level]));
  }

  /** Tries all at once, and then by halves, so that thousands of idle things cost one replay. */
  prune(suspects: readonly Suspect[]): void {
    if (suspects.length === 0) return;
    if (this.#spent > EFFORT) {
      this.isPartial = true;
      return;
    }
    const maps = this.#without(suspects);
    if (this.#winsAlike(maps)) {
      this.#maps = maps;
      for (const suspect of suspects) this.deleted.push(suspect);
    } else if (suspects.length > 1) {
      this.prune(suspects.slice(0, suspects.length >> 1));
      this.prune(suspects.slice(suspects.length >> 1));
    }
  }

  #without(suspects: readonly Suspect[]): Map<ProjectPath, Level> {
    const maps = new Map(this.#maps);
    for (const [path, own] of indexBy(suspects, (suspect) => [suspect.path])) {
      const [level, things] = [maps.get(path), own.flatMap((suspect) => suspect.things ?? [])];
      if (level && things.length > 0) maps.set(path, withoutThings(level, things));
      else maps.delete(path);
      this.#spent += level ? THING_EFFORT * thingsOf(level).length : 0;
    }
    return maps;
  }

  #winsAlike(maps: ReadonlyMap<ProjectPath, Level>): boolean {
    const { way, solution } = this;
    const levels = (path: ProjectPath): Level | undefined => maps.get(path);
    if (way.length === 0) return startJourney(levels, solution.start).game.status === 'won';
    let [at, steps] = [0, 0];
    for (const { after } of stepsOf(levels, solution)) {
      const level = maps.get(after.path);
      this.#spent += 1 + (level ? MOVER_EFFORT * castOf(level).movers.size : 0);
      if (stateName(after) !== way[at]?.name) return false;
      if (++steps === way[at]?.steps) [at, steps] = [at + 1, 0];
    }
    return at === way.length;
  }
}

function entriesOf({ places }: LinkedMaps, deleted: readonly Suspect[]): Unneeded[] {
  const byMap = indexBy(deleted, ({ path }) => [path]);
  return [...places.values()].flatMap(({ path, level }): Unneeded[] => {
    const own = byMap.get(path) ?? [];
    if (own.some(({ things }) => !things)) return [{ path, text: `map ${fileName(path)}` }];
    const all = own.flatMap(({ things }) => things ?? []);
    return fieldsAmong(level, all, ({ object }) => !object?.name)
      .flatMap(([first, ...rest]) => {
        const size = rest.length > 0 ? ` (${counted(rest.length + 1, 'cell')})` : '';
        if (!first) return [];
        const { cell, layerId: layer, object } = first;
        return { path, text: nameOf(level, first) + size, cell, layer, object: object?.id };
      })
      .sort((a, b) => a.cell.y - b.cell.y || a.cell.x - b.cell.x);
  });
}

/** Whether it leads to a map that the solution had been in before it came to `path`. That is no detour it avoids. */
function leadsBack({ path, level }: PlayableMap, thing: Thing, visits: readonly ProjectPath[]): boolean {
  const to = castOf(level).actorOf(thing).exit?.(level, thing)?.map;
  return to !== undefined && visits.slice(0, Math.max(0, visits.indexOf(path))).includes(to);
}

/** All of these can be deleted together. So of two keys for one door, only one is listed. */
export function unneededBy(
  linked: LinkedMaps,
  solution: Solution,
  { way, met }: Playthrough,
): { unneeded: Unneeded[]; isPartial: boolean } {
  const pruner = new Pruner(linked, solution, way);
  pruner.prune([...linked.places.keys()].flatMap((path) => (met.has(path) ? [] : { path })));
  const gone = new Set(pruner.deleted.map(({ path }) => path));
  const [idle, passed]: [Suspect[], Suspect[]] = [[], []];
  const visits = [...met.keys()];
  for (const place of [...linked.places.values()].filter(({ path }) => !gone.has(path))) {
    const { path, level, game } = place;
    for (const things of featuresOf(place)) {
      if (things.every((each) => leadsBack(place, each, visits))) continue;
      const thing = things.find(({ key }) => met.get(path)?.has(key));
      if (!thing) idle.push({ path, things });
      else if (!isUsedByMeeting(castOf(level), game, thing)) passed.push({ path, things });
    }
  }
  pruner.prune(idle);
  pruner.prune(passed);
  return { unneeded: entriesOf(linked, pruner.deleted), isPartial: pruner.isPartial };
}
