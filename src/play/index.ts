export { isRealTime } from './cast';
export type { Bear, Direction, Facing, Game, GameEvent, Harm, Input, Paddle, Player, Robot } from './game';
export { TICK_MS } from './game';
export { type Move, STRIDES, stridesOf } from './moves';
export { type Progress, progress } from './outcome';
export { startGame, startingLives, whyUnplayable } from './start';
export { step } from './step';
