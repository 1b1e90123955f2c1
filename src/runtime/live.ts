import type { Level } from '../level/level';
import { type Input, type Journey, type Levels, reconcile, stepJourney } from '../play';

/** A game together with the levels that it is played on, which can be edited under it. */
export interface Live {
  readonly levels: Levels;
  readonly journey: Journey;
  /** The level that the game is on. */
  readonly level: Level;
}

/** The same object when nothing happens. */
export function stepLive(live: Live, input: Input): Live {
  const { levels } = live;
  const journey = stepJourney(levels, live.journey, input);
  return journey === live.journey ? live : { levels, journey, level: levels(journey.path) ?? live.level };
}

/** The game on other versions of its levels, having taken up what differs. */
export function onLevels(live: Live, levels: Levels): Live {
  if (levels === live.levels) return live;
  const { journey } = live;
  const level = levels(journey.path) ?? live.level;
  const game = level === live.level ? journey.game : reconcile(live.level, level, journey.game);
  return { levels, journey: { ...journey, game }, level };
}
