import type { Thing } from '../../level/meaning/things';
import type { ProjectPath } from '../../level/paths';
import type { Game, Journey, Move } from '../../play';
import type { Stride } from '../../play/moves';
import { stepToExit } from '../../play/step';
import { Explorer, type Leg } from '../explorer';
import { WAYS } from '../floorPlan';
import type { LooseLoot } from '../shortcuts/looseLoot';

export interface Way {
  readonly moves: string;
  /** The loose things that it takes to be gone. */
  readonly cleared: readonly Thing[];
}

/** Some moves within one map, and the game after them. */
export interface Errand extends Way {
  readonly game: Game;
  /** It is not, if it takes loot for granted that the player may not have. */
  readonly isReal: boolean;
}

/** Some moves of which the last is into a portal to another map, and the game before that one. */
export interface Departure extends Way {
  readonly before: Game;
}

/** What the player can do next. It holds whatever state the other maps are in. */
export interface Options {
  readonly errands: readonly Errand[];
  readonly departures: readonly Departure[];
  /** A game that the player can walk to and back from, and mostly the same from all over a room. */
  readonly meeting: Game | undefined;
}

/** The map that a move would take the player to, if nothing were in the way there. */
export const mapAhead = (explorer: Explorer, journey: Journey, move: Move): ProjectPath | undefined =>
  stepToExit(explorer.castOf(journey), journey.game, { kind: 'move', move }).exit?.map;

/** Its turns end in a portal to another map, with `exit` set. */
export class HomeExplorer extends Explorer {
  protected override step(before: Journey, move: Move): Journey {
    const game = stepToExit(this.castOf(before), before.game, { kind: 'move', move });
    return game === before.game ? before : { path: before.path, game, left: before.left };
  }
}

export function optionsOf(explorer: HomeExplorer, loot: LooseLoot, journey: Journey): Options {
  const [errands, departures] = [[] as Errand[], [] as Departure[]];
  const { player } = journey.game;
  if (!player) return { errands, departures, meeting: undefined };
  const plan = explorer.planOf(journey);
  const armed = loot.armed(journey);
  const at = (game: Game, index: number): Game => ({
    ...game,
    player: { ...player, cell: plan.cellAt(index) },
  });
  const first = plan.indexOf(player.cell);
  let lowest = Infinity;
  function note(from: Journey, { moves, journey: after }: Leg, cleared: readonly Thing[]): number {
    let last = first;
    for (let index = 0; index < moves.length - 1; index++)
      last = plan.beside(last, WAYS.indexOf(moves[index] as Stride));
    const isReal = cleared.length === 0 && !loot.forces(from, after);
    if (after.game.exit) departures.push({ moves, cleared, before: at(from.game, last) });
    else errands.push({ moves, cleared, game: loot.putBack(after).game, isReal });
    return last;
  }
  for (const leg of explorer.legs(armed, false)) lowest = Math.min(lowest, note(armed, leg, []));
  for (const { things, journey: from, isUsedBy } of loot.clearings(armed))
    for (const leg of explorer.legs(from, false)) if (isUsedBy(leg.journey.game)) note(from, leg, things);
  return { errands, departures, meeting: lowest < Infinity ? at(journey.game, lowest) : undefined };
}
