import { type Keyboard, keyOfPush } from './keys';
import { startLoop } from './loop';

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

/** The list exists on secure pages only, and a frame that may not read it throws. */
export function gamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** Gamepads send no events, so they are read on every frame until the returned function is called. */
export function watchGamepads(keyboard: Keyboard): () => void {
  let held: string[] = [];
  return startLoop(() => {
    const [before, now] = [held, keysOfPads(gamepads(), keyboard.ways())];
    held = now;
    for (const code of before) if (!now.includes(code)) keyboard.release(code);
    for (const code of now) if (!before.includes(code)) keyboard.press(code);
  });
}
