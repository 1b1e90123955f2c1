import { Eraser, FlipHorizontal2, FlipVertical2, Redo2, RotateCw, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Turn } from '../../../edit/painting/stampTurns';
import { isTyping } from '../../../hooks/events';
import { commandForChord, COMMANDS } from '../../../store/commands';
import type { Command } from '../../../store/commands/command';
import { chordOf } from '../../../store/commands/chords';
import { Choices } from '../../controls/Fields';
import { IconButton } from '../../controls/IconButton';
import type { Steps } from './useSteps';

const PENS = { tiles: 'Tiles', over: 'On top', values: 'Values' } as const;

export interface Pen {
  readonly draws: keyof typeof PENS;
  readonly erases: boolean;
}

interface Props extends Pick<Steps<unknown>, 'undo' | 'redo'> {
  readonly pen: Pen;
  readonly onPen: (pen: Pen) => void;
  readonly onTurn: (turn: Turn) => void;
}

/** The map's keys rest while a dialog is open, so this answers those that it has buttons for. */
export function PenBar({ pen, onPen, onTurn, undo, redo }: Props): ReactNode {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const actions = new Map<Command | undefined, (() => void) | undefined>([
      [COMMANDS.undo, undo],
      [COMMANDS.redo, redo],
      [COMMANDS.flipX, () => onTurn('flipX')],
      [COMMANDS.flipY, () => onTurn('flipY')],
      [COMMANDS.turnRight, () => onTurn('right')],
      [COMMANDS.turnLeft, () => onTurn('left')],
    ]);
    const command = commandForChord(chordOf(event), 'edit');
    if (event.defaultPrevented || isTyping(event) || !actions.has(command)) return;
    event.preventDefault();
    actions.get(command)?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
  return (
    <div className="sheet-bar">
      <Choices
        label="Draw"
        value={pen.draws}
        options={PENS}
        onChange={(draws) => onPen({ draws, erases: false })}
      />
      <IconButton
        label="Erase"
        icon={Eraser}
        small
        aria-pressed={pen.erases}
        onClick={() => onPen({ ...pen, erases: !pen.erases })}
      />
      <span className="spacer" />
      <IconButton
        label="Flip sideways"
        icon={FlipVertical2}
        small
        chord="x"
        onClick={() => onTurn('flipX')}
      />
      <IconButton
        label="Flip upside down"
        icon={FlipHorizontal2}
        small
        chord="y"
        onClick={() => onTurn('flipY')}
      />
      <IconButton label="Rotate" icon={RotateCw} small chord="z" onClick={() => onTurn('right')} />
      <IconButton label="Take back" icon={Undo2} small disabled={!undo} onClick={undo} />
      <IconButton label="Do again" icon={Redo2} small disabled={!redo} onClick={redo} />
    </div>
  );
}
