// The selected pixels, and the commands that work on them. Each command is for `edit`, and may throw a `Refusal`.
import { clamp, intersection, moved, type Point, type Rect, subtract } from '../../level/geometry/plane';
import { clipToMap, copyShifts } from '../../level/geometry/wrap';
import type { Editor } from '../editor';
import type { Turn } from '../painting/stampTurns';
import { Refusal } from '../refusal';
import { blockOn, overlaid, sameBlock, turnedBlock, withBlock } from './blocks';
import type { Block, Floating, PixelSelection, PixelSettings } from './settings';
import type { Surface } from './surface';

/** How many pixels a selection's earlier places may hold between them. */
const REMEMBERED = 2 ** 20;

export const withPixelSettings = (editor: Editor, change: Partial<PixelSettings>): Editor => ({
  ...editor,
  pixels: { ...editor.pixels, ...change },
});

export const wholeOf = ({ focus, topology: { x, y, width, height } }: Surface): Rect =>
  focus ?? { x, y, width, height };

const selectionOn = ({ pixels: { selection } }: Editor, { name }: Surface): PixelSelection | undefined =>
  selection?.surface === name ? selection : undefined;

/** Every frame asks, and a selection may be a whole sheet. A surface holds its files, so only paint changes what it shows. */
const lastShown = new WeakMap<readonly Floating[], { shows: unknown; paint: unknown; now: number }>();

/** The selection's places from the one that the surface shows. Going by what shows, it follows undo and redo. */
function placesOn(editor: Editor, surface: Surface): readonly Floating[] {
  const places = selectionOn(editor, surface)?.places ?? [];
  let known = lastShown.get(places);
  if (known?.shows !== surface.spotAt || known.paint !== editor.paint) {
    const now = places.findIndex(({ area, shown }) => sameBlock(shown, blockOn(editor, surface, area)));
    lastShown.set(places, (known = { shows: surface.spotAt, paint: editor.paint, now }));
  }
  return known.now < 0 ? [] : places.slice(known.now);
}

/** It may run on over a seam, and past an edge. */
export function selectedArea(editor: Editor, surface: Surface): Rect | undefined {
  const selection = selectionOn(editor, surface);
  return (selection?.places.length ? placesOn(editor, surface)[0] : undefined)?.area ?? selection?.area;
}

/** The parts of `areas` that lie in `selected`, or in one of its copies. */
export const partsWithin = ({ topology }: Surface, selected: Rect, areas: readonly Rect[]): Rect[] =>
  areas.flatMap((area) =>
    copyShifts(topology, selected, area).flatMap((shift) => intersection(area, moved(selected, shift)) ?? []),
  );

export function isSelected(editor: Editor, surface: Surface, point: Point): boolean {
  const area = selectedArea(editor, surface);
  return area !== undefined && partsWithin(surface, area, [{ ...point, width: 1, height: 1 }]).length > 0;
}

/** As much of `area` as is on the surface, and no point of that twice. */
function onceOn({ topology }: Surface, area: Rect): Rect | undefined {
  const part = clipToMap(topology, area);
  return (
    part && {
      ...part,
      width: Math.min(part.width, topology.width),
      height: Math.min(part.height, topology.height),
    }
  );
}

/** Selects an area, or nothing. Pixels that were floating stay where they are. */
export function withSelectedArea(editor: Editor, surface: Surface, wanted: Rect | undefined): Editor {
  const area = wanted && onceOn(surface, wanted);
  return withPixelSettings(editor, { selection: area && { surface: surface.name, area, places: [] } });
}

export const selectAllPixels = (editor: Editor, surface: Surface): Editor =>
  withPixelSettings(withSelectedArea(editor, surface, wholeOf(surface)), { tool: 'select' });

export const deselectPixels = (editor: Editor): Editor => withPixelSettings(editor, { selection: undefined });

/** The selected pixels, in hand. */
export interface Lifted extends Pick<Floating, 'area' | 'block'> {
  /** Without them. */
  readonly editor: Editor;
  readonly places: readonly Floating[];
}

export function lifted(editor: Editor, surface: Surface): Lifted {
  const area = selectionOn(editor, surface)?.area;
  if (!area) throw new Refusal('Select some pixels first.');
  const untouched = (): Floating => {
    const block = blockOn(editor, surface, area);
    return { area, block, shown: block, under: { ...block, pixels: new Uint32Array(block.pixels.length) } };
  };
  const [now = untouched(), ...earlier] = placesOn(editor, surface);
  return {
    ...now,
    editor: withBlock(editor, surface, now.area, now.shown, now.under),
    places: [now, ...earlier],
  };
}

/** Puts pixels down, selected. Clear ones leave alone what they come down on. */
function putDown(
  editor: Editor,
  surface: Surface,
  block: Block,
  { x, y }: Point,
  earlier: readonly Floating[],
): Editor {
  const area = { x, y, width: block.width, height: block.height };
  const under = blockOn(editor, surface, area);
  const after = withBlock(editor, surface, area, under, overlaid(under, block));
  const places = [
    { area, block, under, shown: blockOn(after, surface, area) },
    ...earlier.slice(0, Math.min(100, REMEMBERED / block.pixels.length)),
  ];
  lastShown.set(places, { shows: surface.spotAt, paint: after.paint, now: 0 });
  return withPixelSettings(after, { selection: { surface: surface.name, area, places } });
}

/** A pixel of it stays on the surface, so that it can be taken hold of again. */
export function movedBy({ editor, area, block, places }: Lifted, surface: Surface, by: Point): Editor {
  const { topology } = surface;
  const along = (axis: 'x' | 'y', side: 'width' | 'height', wraps: boolean): number =>
    wraps
      ? area[axis] + by[axis]
      : clamp(area[axis] + by[axis], topology[axis] - area[side] + 1, topology[axis] + topology[side] - 1);
  const corner = { x: along('x', 'width', topology.wrapX), y: along('y', 'height', topology.wrapY) };
  return putDown(editor, surface, block, corner, places);
}

export const nudgePixels = (editor: Editor, surface: Surface, by: Point): Editor =>
  movedBy(lifted(editor, surface), surface, by);

/** Flips or turns the selection about its middle, or with none the whole. */
export function turnPixels(start: Editor, surface: Surface, turn: Turn): Editor {
  if (!selectionOn(start, surface)) {
    const whole = wholeOf(surface);
    const before = blockOn(start, surface, whole);
    const after = turnedBlock(before, turn);
    if (after.width !== before.width)
      throw new Refusal('Only a square can be turned as a whole. Select the part that is to be turned.');
    return withBlock(start, surface, whole, before, after);
  }
  const { editor, area, block, places } = lifted(start, surface);
  const turned = turnedBlock(block, turn);
  // Rounded towards 0, so that a second turn brings the corner back.
  const shift = Math.trunc((area.width - turned.width) / 2);
  return putDown(editor, surface, turned, { x: area.x + shift, y: area.y - shift }, places);
}

/** What the pixels were moved or pasted over comes back. */
export const deletePixels = (editor: Editor, surface: Surface): Editor =>
  withSelectedArea(lifted(editor, surface).editor, surface, selectedArea(editor, surface));

/** Copies the selection, or with none the whole. */
export function copyPixels(editor: Editor, surface: Surface): Editor {
  const area = selectedArea(editor, surface) ?? wholeOf(surface);
  const block = placesOn(editor, surface)[0]?.block ?? blockOn(editor, surface, area);
  return withPixelSettings(editor, { copied: { ...block, x: area.x, y: area.y } });
}

export const cutPixels = (editor: Editor, surface: Surface): Editor =>
  deletePixels(copyPixels(editor, surface), surface);

/** Pastes round `centre`, or else where it was copied from if that is here, and takes up the tool that moves it. */
export function pastePixels(editor: Editor, surface: Surface, centre?: Point): Editor {
  const { copied } = editor.pixels;
  if (!copied) throw new Refusal('No pixels have been copied.');
  const whole = wholeOf(surface);
  const usual = intersection(copied, whole) ? copied : whole;
  const corner = centre ? subtract(centre, { x: copied.width >> 1, y: copied.height >> 1 }) : usual;
  return withPixelSettings(putDown(editor, surface, copied, corner, []), { tool: 'select' });
}
