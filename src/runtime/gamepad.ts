import { keyOfPush } from './keys';

/** How far a stick must be pushed, from 0 to 1. */
const DEAD_ZONE = 0.45;

/** The keys that the buttons of the standard layout stand for: A, B, X, Y and Start. */
const BUTTONS = new Map([
  [0, 'Space'],
  [1, 'Backspace'],
  [2, 'KeyT'],
  [3, 'KeyR'],
  [9, 'Start'],
]);

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** What is held on any of the gamepads, as key codes. */
export function keysOfPads(pads: readonly (Gamepad | null)[], ways: 4 | 8): string[] {
  return pads.flatMap((pad) => {
    if (!pad) return [];
    const pressed = (index: number): number => (pad.buttons[index]?.pressed ? 1 : 0);
    const [stickX = 0, stickY = 0] = pad.axes;
    const push = { x: pressed(RIGHT) - pressed(LEFT) || stickX, y: pressed(DOWN) - pressed(UP) || stickY };
    const way = Math.hypot(push.x, push.y) > DEAD_ZONE ? keyOfPush(push, ways) : undefined;
    return [...(way ? [way] : []), ...[...BUTTONS].flatMap(([index, code]) => (pressed(index) ? code : []))];
  });
}
