import { useEffect } from 'react';
import { startLoop } from '../runtime/loop';
import { advanceGame, setPaused } from '../store/playing';
import { getState, useStore } from '../store/store';
import { type ElementRef, type Listen, useListeners } from './events';

const pauseWhileHidden: Listen = (_, options) => {
  function onChange(): void {
    if (getState().play?.paused !== 'user') setPaused(document.hidden ? 'hidden' : undefined);
  }
  document.addEventListener('visibilitychange', onChange, options);
};

/** Runs the game while there is one, with the focus on the map so that its keys reach no button. */
export function useGameLoop(map: ElementRef): void {
  const running = useStore(
    ({ play, dialog, question }) => play !== undefined && !play.paused && !dialog && !question,
  );
  const undecided = useStore(({ play }) => play?.run.game.status === 'playing');
  useListeners(pauseWhileHidden);
  useEffect(() => (running ? startLoop(advanceGame) : undefined), [running]);
  useEffect(() => {
    if (!getState().dialog) map.current?.focus({ preventScroll: true });
  }, [map, running, undecided]);
}
