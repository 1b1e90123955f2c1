// Play on a grid while time passes: a move, or none, every `PACE` ticks.
import { type Journey, type Levels, type Move, type Recording, recordingOfMoves, replay } from '../../play';
import type { Budget } from '../budget';
import { joined } from '../realTime/search';
import { PACE, TICK_EFFORT, wasBlocked } from './pace';

/** The game after a whole number of beats. */
export interface Beat {
  readonly journey: Journey;
  readonly beats: number;
  readonly last?: { readonly beat: Beat; readonly move: Move | undefined };
}

const inputsOf = (move: Move | undefined): Recording => (move ? recordingOfMoves(move, PACE) : [PACE]);

/** Nothing if it costs a life or its move is blocked. */
export function nextBeat(levels: Levels, from: Beat, budget: Budget, move?: Move): Beat | undefined {
  budget.spend(PACE * TICK_EFFORT);
  const before = from.journey.game;
  const journey = replay(levels, from.journey, inputsOf(move));
  if ((move && wasBlocked(before, journey.game)) || journey.game.lives < before.lives) return undefined;
  return { journey, beats: from.beats + 1, last: { beat: from, move } };
}

export function runUpTo(end: Beat): Recording {
  const beats: Recording[] = [];
  for (let { last } = end; last; last = last.beat.last) beats.push(inputsOf(last.move));
  return joined(beats.reverse().flat());
}
