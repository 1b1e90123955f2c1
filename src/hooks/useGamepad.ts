import { useCallback, useEffect, useState } from 'react';
import { keysOfPads } from '../runtime/gamepad';
import { moveOfKey } from '../runtime/keys';
import { startLoop } from '../runtime/loop';
import { COMMANDS } from '../store/commands';
import { levelAfter, playNextLevel } from '../store/playAcrossMaps';
import { restart, startPlaying } from '../store/playing';
import { pressPlayKey, releasePlayKey, rewind, waysOf } from '../store/playInput';
import { getState, useStore } from '../store/store';
import { type Listen, useListeners } from './events';

/** The list exists on secure pages only. */
const gamepads = (): (Gamepad | null)[] => (navigator as Partial<Navigator>).getGamepads?.() ?? [];

function press(code: string): void {
  const state = getState();
  const status = state.play?.run.game.status;
  if (!status) {
    if (code === 'Start' && state.ready) startPlaying();
  } else if (code === 'Backspace') rewind(true);
  else if (code === 'KeyR') restart();
  else if (status !== 'playing') {
    if (code === 'Start' || code === 'Space') (levelAfter(state) === undefined ? restart : playNextLevel)();
  } else if (code === 'Start') COMMANDS.pause.run();
  else if (moveOfKey(code)) pressPlayKey(code);
}

/** Gamepads send no events, so they are read on every frame: while playing, and once one has connected. */
export function useGamepad(): void {
  const [connected, setConnected] = useState(false);
  const active = useStore(({ play }) => play !== undefined) || connected;
  useListeners(
    useCallback<Listen>((_, options) => {
      for (const type of ['gamepadconnected', 'gamepaddisconnected']) {
        window.addEventListener(type, () => setConnected(gamepads().some(Boolean)), options);
      }
    }, []),
  );
  useEffect(() => {
    if (!active) return;
    let held: string[] = [];
    return startLoop(() => {
      const [before, now] = [held, keysOfPads(gamepads(), waysOf(getState()))];
      held = now;
      for (const code of before) if (!now.includes(code)) releasePlayKey(code);
      for (const code of now) if (!before.includes(code)) press(code);
    });
  }, [active]);
}
