import type { Input } from './game';
import { type Journey, type Levels, stepJourney } from './journey';
import type { Move } from './moves';

/** Everything that was put into a game, in order. A number stands for so many ticks. */
export type Recording = readonly (Input | number)[];

export const TICK: Input = { kind: 'tick' };

/** `moves` are letters as in `Move`. */
export const recordingOfMoves = (moves: string, ticksBetween = 0): Recording =>
  Array.from(moves).flatMap((move) => [
    ...(ticksBetween ? [ticksBetween] : []),
    { kind: 'move', move: move as Move } as const,
  ]);

export function replay(levels: Levels, start: Journey, recording: Recording): Journey {
  let journey = start;
  for (const entry of recording) {
    if (typeof entry !== 'number') journey = stepJourney(levels, journey, entry);
    else
      for (let tick = 0; tick < entry && journey.game.status === 'playing'; tick++)
        journey = stepJourney(levels, journey, TICK);
  }
  return journey;
}
