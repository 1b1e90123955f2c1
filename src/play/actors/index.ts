import type { ThingKind } from '../../level/things';
import type { Actor } from './actor';
import { bear } from './bear';
import { goal } from './goal';
import { hazard } from './hazard';
import { paddle } from './paddle';
import { pickup } from './pickup';
import { player } from './player';
import { prize } from './prize';
import { robot } from './robot';

/** They act in this order. */
export const ACTORS: Readonly<Record<ThingKind, Actor>> = {
  player,
  hazard,
  robot,
  pickup,
  goal,
  paddle,
  bear,
  prize,
};
