// How the pixel editor's canvas shows its subject.
import { create } from 'zustand';
import { add, clamp, ORIGIN, type Point, type Size, subtract } from '../../level/geometry/plane';
import { Lens } from '../../render/lens';
import type { Hover } from '../store';
import { usePixelEditor } from './pixelEditor';
import { frameSize, type Subject, subjectOf } from './subject';

interface PixelView {
  /** Of the canvas, in CSS pixels. */
  readonly size: Size;
  /** The point in its middle, and CSS pixels for each of the picture's. Without it the picture fits. */
  readonly look?: { readonly centre: Point; readonly zoom: number };
  /** The pixel that the pointer or the keyboard is on, not wrapped. */
  readonly cursor?: Hover;
  /** Without it, only a sheet's tiles repeat. */
  readonly repeats?: boolean;
  readonly grid: boolean;
  readonly onionSkin: boolean;
  /** `ready` while Space is held. */
  readonly pan?: 'ready' | 'dragging';
}

export const usePixelView = create<PixelView>()(() => ({
  size: { width: 0, height: 0 },
  grid: true,
  onionSkin: true,
}));

export const isRepeated = (subject: Subject | undefined, { repeats } = usePixelView.getState()): boolean =>
  repeats ?? (usePixelEditor.getState().target?.kind === 'tiles' && subject?.tileset?.image !== undefined);

const ZOOMS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
/** In CSS pixels. The second bounds the number of copies in sight. */
const [MARGIN, SMALLEST] = [10, 32];
/** How much of the copies shows on each side of a picture that fits, at most: a share of it, and in its pixels. */
const [COPY_SHARE, COPY_PIXELS] = [0.3, 16];

function pictureSize(): Size {
  const subject = subjectOf();
  return subject ? frameSize(subject.frame) : { width: 1, height: 1 };
}

function lookOf(view: PixelView): NonNullable<PixelView['look']> {
  if (view.look) return view.look;
  const picture = pictureSize();
  const border = (length: number): number =>
    isRepeated(subjectOf(), view) ? Math.min(length * COPY_SHARE, COPY_PIXELS) : 0;
  const fit = (side: keyof Size): number =>
    Math.max(view.size[side] - 2 * MARGIN, SMALLEST) / (picture[side] + 2 * border(picture[side]));
  return {
    centre: { x: picture.width / 2, y: picture.height / 2 },
    zoom: Math.min(fit('width'), fit('height'), 64),
  };
}

/** In the screen's own pixels. From 1 up it is whole, so that all of the picture's are equally large. */
const scaleAt = (zoom: number): number =>
  Math.floor(zoom * devicePixelRatio + 1e-6) || zoom * devicePixelRatio;

export function pixelLens(view = usePixelView.getState()): Lens {
  const { centre, zoom } = lookOf(view);
  const scale = scaleAt(zoom);
  const corner = (length: number, middle: number): number => Math.round(middle * scale - length / 2);
  const [width, height] = [view.size.width * devicePixelRatio, view.size.height * devicePixelRatio];
  const origin = { x: corner(width, centre.x), y: corner(height, centre.y) };
  return new Lens(origin, { width, height }, scale, devicePixelRatio);
}

/** The point of the picture under one of the canvas, which is in CSS pixels. */
export function pointAt(screen: Point): Point {
  const { origin, scale, pixelRatio } = pixelLens();
  return { x: (screen.x * pixelRatio + origin.x) / scale, y: (screen.y * pixelRatio + origin.y) / scale };
}

/** The picture never leaves the canvas. */
function look({ x, y }: Point, zoom: number): void {
  const { width, height } = pictureSize();
  usePixelView.setState({ look: { centre: { x: clamp(x, 0, width), y: clamp(y, 0, height) }, zoom } });
}

const inPicture = ({ x, y }: Point, zoom: number): Point => ({
  x: (x * devicePixelRatio) / scaleAt(zoom),
  y: (y * devicePixelRatio) / scaleAt(zoom),
});

export function panPixels(by: Point): void {
  const { centre, zoom } = lookOf(usePixelView.getState());
  look(subtract(centre, inPicture(by, zoom)), zoom);
}

/** Keeps what is under `about` where it is. */
export function zoomPixels(factor: number, about?: Point): void {
  const view = usePixelView.getState();
  const [{ centre, zoom: old }, { width, height }] = [lookOf(view), pictureSize()];
  const zoom = clamp(old * factor, Math.min(SMALLEST / Math.sqrt(width * height), old), Math.max(...ZOOMS));
  const way = about ? subtract(about, { x: view.size.width / 2, y: view.size.height / 2 }) : ORIGIN;
  look(subtract(add(centre, inPicture(way, old)), inPicture(way, zoom)), zoom);
}

export function stepPixelZoom(direction: 1 | -1): void {
  const { zoom } = lookOf(usePixelView.getState());
  const next =
    direction > 0
      ? ZOOMS.find((step) => scaleAt(step) > scaleAt(zoom))
      : ZOOMS.findLast((step) => scaleAt(step) < scaleAt(zoom));
  zoomPixels((next ?? zoom) / zoom);
  const { cursor } = usePixelView.getState();
  if (cursor?.by === 'keys') revealPixel(cursor);
}

export const fitPixels = (): void => usePixelView.setState({ look: undefined });

/** Scrolls no further than it takes to show a pixel. */
export function revealPixel(pixel: Point): void {
  const view = usePixelView.getState();
  const [from, to] = [pointAt(ORIGIN), pointAt({ x: view.size.width, y: view.size.height })];
  const beyond = (axis: keyof Point): number =>
    Math.min(0, pixel[axis] - from[axis]) + Math.max(0, pixel[axis] + 1 - to[axis]);
  const { centre, zoom } = lookOf(view);
  if (beyond('x') || beyond('y')) look(add(centre, { x: beyond('x'), y: beyond('y') }), zoom);
}
