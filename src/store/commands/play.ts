import { cancelTool } from '../editing/editing';
import { levelAfter, playNextLevel, stopAndReturn } from '../play/acrossMaps';
import { askForHint, rewindToWin, takesHints } from '../play/advice/actions';
import { playFromHover, restart, setPaused, startPlaying } from '../play/playing';
import { rewind } from '../play/input';
import { prefer } from '../shell/shell';
import { getState, type State } from '../store';
import type { Command } from './command';

const REWIND_AND_HINTS = 'Rewind and hints';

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
  stop: {
    label: 'Stop',
    playKeys: ['Escape', 'mod+Enter'],
    enabled: isPlaying,
    // Escape calls off a stroke first.
    run: () => (getState().desk.active ? cancelTool() : stopAndReturn()),
  },
  pause: {
    label: 'Pause',
    playKeys: ['p'],
    enabled: ({ play }) => play?.run.game.status === 'playing',
    checked: ({ play }) => play?.paused !== undefined,
    run: () => setPaused(getState().play?.paused ? undefined : 'user'),
  },
  restart: { label: 'Restart', submenu: REWIND_AND_HINTS, playKeys: ['r'], enabled: isPlaying, run: restart },
  takeBack: {
    label: 'Take back a move',
    submenu: REWIND_AND_HINTS,
    playKeys: ['Backspace'],
    enabled: isPlaying,
    run: () => rewind(false),
  },
  hint: { label: 'Hint', submenu: REWIND_AND_HINTS, playKeys: ['h'], enabled: takesHints, run: askForHint },
  rewindToWin: {
    label: 'Rewind to before the win was lost',
    submenu: REWIND_AND_HINTS,
    playKeys: ['b'],
    enabled: ({ advice }) => advice.loss !== undefined,
    run: rewindToWin,
  },
  tellLostWin: {
    label: 'Say when the win is lost',
    submenu: REWIND_AND_HINTS,
    checked: ({ preferences }) => preferences.tellsLostWin,
    run: () => prefer({ tellsLostWin: !getState().preferences.tellsLostWin }),
  },
  nextLevel: {
    label: 'Next level',
    playKeys: ['Enter'],
    enabled: (state) => levelAfter(state) !== undefined,
    run: playNextLevel,
  },
  mute: {
    label: 'Mute',
    checked: ({ preferences }) => preferences.muted,
    run: () => prefer({ muted: !getState().preferences.muted }),
  },
  trail: {
    label: 'Show the last run',
    keys: ['shift+g'],
    playKeys: [],
    enabled: ({ lastRun, project }) => lastRun?.projectId === project.id,
    checked: ({ preferences }) => preferences.trail,
    run: () => prefer({ trail: !getState().preferences.trail }),
  },
} satisfies Record<string, Command>;
