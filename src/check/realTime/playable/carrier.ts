import { ORIGIN, type Point, subtract, distance } from '../../../level/geometry/plane';
import type { Journey } from '../../../play';
import { withBody } from '../../../play/game';
import { NO_CONTROLS } from '../../../play/smooth/body';
import type { Rehearsal } from './rehearsal';

/** In cells. */
const ROUNDING = 1e-6;

export function atRest(journey: Journey): Journey {
  const body = journey.game.player?.body;
  return body
    ? { ...journey, game: withBody(journey.game, { ...body, velocity: ORIGIN, jumpWanted: 0 }) }
    : journey;
}

/** The key of the moving thing that would take the player along if they stood still. */
export function carrierOf(rehearsal: Rehearsal, journey: Journey): string | undefined {
  const body = journey.game.player?.body;
  if (!body || body.footing === 'air' || !journey.game.walkers.some(({ drift }) => drift)) return undefined;
  const { player, walkers } = rehearsal.play(atRest(journey), NO_CONTROLS).game;
  const way = subtract(player?.body ?? body, body);
  if (distance(way, ORIGIN) < ROUNDING) return undefined;
  return walkers
    .filter(({ drift }) => drift && distance(drift, way) < ROUNDING)
    .sort((a, b) => distance(a.cell, body) - distance(b.cell, body))[0]?.key;
}

export const placeOf = ({ game }: Journey, key: string): Point | undefined =>
  game.walkers.find((walker) => walker.key === key)?.at;
