import { playFromHover, restart, setPaused, startPlaying, stopPlaying } from '../playing';
import { getState, type State } from '../store';
import type { Command } from './command';

const isPlaying = ({ play }: State): boolean => play !== undefined;

export const PLAY_COMMANDS = {
  play: {
    label: 'Play',
    keys: ['mod+Enter'],
    playKeys: [],
    enabled: (state) => !isPlaying(state),
    run: () => startPlaying(),
  },
  playFromHover: { label: 'Play from the pointer', keys: ['g'], run: playFromHover },
  stop: { label: 'Stop', playKeys: ['Escape', 'mod+Enter'], enabled: isPlaying, run: stopPlaying },
  restart: { label: 'Restart', playKeys: ['r'], enabled: isPlaying, run: restart },
  pause: {
    label: 'Pause',
    playKeys: ['p'],
    enabled: ({ play }) => play?.run.game.status === 'playing',
    checked: ({ play }) => play?.paused !== undefined,
    run: () => setPaused(getState().play?.paused ? undefined : 'user'),
  },
} satisfies Record<string, Command>;
