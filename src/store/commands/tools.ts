import { chooseTool } from '../editing';
import type { State } from '../store';
import type { Command } from './command';

const tool = (name: State['tool'], label: string, key: string): Command => ({
  label,
  keys: [key],
  playKeys: [`shift+${key}`],
  checked: (state) => state.tool === name,
  run: () => chooseTool(name),
});

export const TOOL_COMMANDS = {
  hand: tool('hand', 'Hand', 'h'),
  brush: tool('brush', 'Brush', 'b'),
  eraser: tool('eraser', 'Eraser', 'e'),
  fill: tool('fill', 'Fill', 'f'),
  place: tool('place', 'Place things', 'o'),
  select: tool('select', 'Select things', 'v'),
};
