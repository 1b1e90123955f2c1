export { isTarget } from './actors/crate';
export { isRoaming } from './actors/npc';
export { cellBeyond, thingsAt } from './board';
export { isBarred, isRealTime, isVacant } from './cast';
export type {
  Bear,
  Crate,
  Direction,
  Exit,
  Facing,
  Game,
  GameEvent,
  Harm,
  Input,
  Npc,
  Paddle,
  Player,
  Robot,
  Speech,
  Walker,
} from './game';
export { TICK_MS } from './game';
export { type Journey, type Levels, startJourney, stepJourney } from './journey';
export { arrivalCell, exitOf, fileIn, linkedMaps, nextLevel } from './links';
export { type Move, STRIDES, stridesOf } from './moves';
export { type Progress, progress } from './outcome';
export { reconcile } from './reconcile';
export { type Recording, recordingOfMoves, replay, TICK } from './recording';
export * from './smooth';
export { startGame, startingLives, whyUnplayable } from './start';
export { step } from './step';
