import { useShallow } from 'zustand/react/shallow';
import { type CommandName, COMMANDS } from '../store/commands';
import { isEnabled, keysIn, modeOf } from '../store/commands/command';
import { useStore } from '../store/store';

export interface LiveCommand {
  readonly label: string;
  readonly chord: string | undefined;
  readonly enabled: boolean;
  readonly checked: boolean | undefined;
  readonly run: () => void;
}

/** A command as it stands now, for a button or a menu. */
export function useCommand(name: CommandName): LiveCommand {
  const command = COMMANDS[name];
  const live = useStore(
    useShallow((state) => ({
      chord: keysIn(command, modeOf(state))[0],
      enabled: isEnabled(command, state),
      checked: command.checked?.(state),
    })),
  );
  return { ...live, label: command.label, run: () => void command.run() };
}
