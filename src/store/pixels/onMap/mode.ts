// All that the rest of the page knows of drawing pixels on the map, whose code loads on demand.
import type { Tool } from '../../../edit/tools/tool';
import type { Point } from '../../../level/geometry/plane';
import type { Command } from '../../commands/command';
import type { State } from '../../store';

export type EditName = 'cut' | 'copy' | 'paste' | 'delete' | 'selectAll' | 'deselect';

export interface PixelMode {
  readonly tool: Tool;
  readonly picker: Tool;
  /** What the commands of the Edit menu do instead. */
  readonly edits: Readonly<Record<EditName, () => void>>;
  /** Its own keys, which come before the page's. */
  commandFor(chord: string): Command | undefined;
  hasSelection(state: State): boolean;
  /** The side, in the world, of a pixel at the pointer. */
  pixelSize(state: State): number;
  /** Says whether an arrow has moved selected pixels, and so not the cursor. */
  nudge(by: Point): boolean;
}

let loaded: PixelMode | undefined;

export const providePixelMode = (mode: PixelMode): void => void (loaded = mode);

/** While it is the tool in hand. */
export const pixelModeOf = ({ tool }: State): PixelMode | undefined =>
  tool === 'pixels' ? loaded : undefined;
