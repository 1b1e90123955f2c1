import { type Command, modeOf } from '../../commands/command';
import { chooseTool } from '../../editing/editing';
import { getState, type State, useStore } from '../../store';
import { mapCommandFor, mapSurface, nudgeSelected, PIXEL_EDITS } from './actions';
import { aimedPlane, pixelSizeOf, selectedPlane } from './aiming';
import { decodeAhead } from './decoding';
import { mapPicker, mapTool, useMapDrawing } from './mapTool';
import { providePixelMode } from './mode';

function commandFor(chord: string): Command | undefined {
  const command = mapCommandFor(chord, modeOf(getState()));
  return command && { ...command, run: () => command.run(mapSurface) };
}

/** Makes the pixel tools the map's, until another tool is taken. */
export function takeUpPixels(): void {
  // It is one listener however often this is called.
  useStore.subscribe(follow);
  providePixelMode({
    tool: mapTool,
    picker: mapPicker,
    edits: PIXEL_EDITS,
    commandFor,
    hasSelection: (state) => selectedPlane(state) !== undefined,
    pixelSize(state) {
      const plane = aimedPlane(state);
      return plane ? pixelSizeOf(plane) : 1;
    },
    nudge: nudgeSelected,
  });
  chooseTool('pixels');
}

/** A game on a small screen puts the tool down and takes it up again by itself, so this goes by the store. */
function follow({ tool, desk }: State, old: State): void {
  const { held } = useMapDrawing.getState();
  if (held && !desk.active && old.desk.active) useMapDrawing.setState({ held: undefined });
  if (tool === 'pixels' && (old.tool !== tool || desk.settled !== old.desk.settled)) void decodeAhead();
}
