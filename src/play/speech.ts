import { type Game, type Speech, withEvent } from './game';

/** Gives back `game` itself when that speaker's words are already showing. */
export function say(game: Game, kind: 'talk' | 'locked', speech: Speech): Game {
  if (game.speech?.speaker === speech.speaker) return game;
  return withEvent({ ...game, speech }, { kind, at: speech.at });
}

export const hush = (game: Game): Game => (game.speech ? { ...game, speech: undefined } : game);
