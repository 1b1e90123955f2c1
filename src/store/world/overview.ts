import { create } from 'zustand';
import type { ProjectPath } from '../../level/paths';
import {
  add,
  centreOf,
  clamp,
  contains,
  moved,
  ORIGIN,
  overlaps,
  type Point,
  type Rect,
  type Size,
  union,
} from '../../level/geometry/plane';
import { centredOn, nextZoom, panned, type View, visibleWorld, worldAt } from '../../render/view';
import { openMap } from '../files/showMap';
import { closeDialog, notify, showDialog } from '../shell/shell';
import { getState } from '../store';
import { factsOf } from './mapFacts';
import { type ProjectWorld, worldHolding, worldIn, type WorldMap, worldsIn } from './projectWorlds';

export interface Overview {
  readonly projectId: string;
  readonly path: ProjectPath;
  /** Absent until the user takes it over: the whole world is then kept in view as its sizes become known. */
  readonly view: View | undefined;
  /** Of the overview's element, in CSS pixels. */
  readonly size: Size;
  /** A map's key. */
  readonly chosen: string | undefined;
  /** How far the chosen map has been dragged, while it is held. */
  readonly drag: Point | undefined;
  readonly onlyNeighbours: boolean;
  /** Rises whenever the facts of a map arrive. */
  readonly studied: number;
}

export const useOverview = create<Overview>()(() => ({
  projectId: '',
  path: '',
  view: undefined,
  size: { width: 0, height: 0 },
  chosen: undefined,
  drag: undefined,
  onlyNeighbours: false,
  studied: 0,
}));

export const { getState: getOverview, setState: setOverview } = useOverview;

/** For a map that is missing or broken, or not read yet, and whose size the world does not state. */
export const UNKNOWN_SIZE: Size = { width: 256, height: 256 };
const FIT_MARGIN = 32;
const LARGEST_FIT = 4;
const MAX_ZOOM = 32;
/** The fewest CSS pixels that the world's longer side shrinks to. */
const SMALLEST_WORLD = 96;

export const shownWorld = (): ProjectWorld | undefined => worldIn(getState().project, getOverview().path);

export const shownMaps = (): readonly WorldMap[] => shownWorld()?.maps ?? [];

export function chosenMap(): WorldMap | undefined {
  const { chosen } = getOverview();
  return shownMaps().find(({ key }) => key === chosen);
}

/** Whether one entry of the file places both. */
export const moveTogether = (a: WorldMap, b: WorldMap | undefined): boolean =>
  a.list === b?.list && a.index === b.index;

/** As in Tiled, a map is as large as it really is, whatever the world says. */
export function rectOf(map: WorldMap): Rect {
  const bounds = factsOf(getState().project, map.path)?.bounds;
  return moved(bounds ?? { ...ORIGIN, ...(map.size ?? UNKNOWN_SIZE) }, map);
}

export const worldBounds = (): Rect | undefined => shownMaps().map(rectOf).reduce(union, undefined);

function fitting(bounds: Rect): View {
  const { size } = getOverview();
  const room = (length: number): number => Math.max(length - 2 * FIT_MARGIN, length / 2, 1);
  const exact = Math.min(room(size.width) / bounds.width, room(size.height) / bounds.height, LARGEST_FIT);
  return centredOn(centreOf(bounds), size, exact > 2 ? Math.floor(exact) : exact);
}

export const currentView = (): View =>
  getOverview().view ?? fitting(worldBounds() ?? { ...ORIGIN, ...UNKNOWN_SIZE });

export const fitWorld = (): void => setOverview({ view: undefined });

/** Keeps the view where it is, for when the world's bounds are about to change by the user's hand. */
export const holdView = (): void => setOverview({ view: currentView() });

export const panWorld = (by: Point): void => setOverview({ view: panned(currentView(), by) });

/** About the middle, unless a point of the overview's element is given. */
export function zoomWorldTo(zoom: number, about?: Point): void {
  const [view, { size }] = [currentView(), getOverview()];
  const { width, height } = worldBounds() ?? UNKNOWN_SIZE;
  const least = Math.min(1, view.zoom, SMALLEST_WORLD / Math.max(width, height));
  const screen = about ?? centreOf({ ...ORIGIN, ...size });
  setOverview({ view: panned({ ...worldAt(view, screen), zoom: clamp(zoom, least, MAX_ZOOM) }, screen) });
}

export const zoomWorldBy = (factor: number, about?: Point): void =>
  zoomWorldTo(currentView().zoom * factor, about);

export function stepWorldZoom(direction: 1 | -1): void {
  const { zoom } = currentView();
  // A world can be so large that it goes on below the map's steps.
  zoomWorldTo(zoom <= 1 / 256 ? zoom * 2 ** direction : nextZoom(zoom, direction));
}

/** The uppermost map at a point of the overview's element. */
export function mapAt(screen: Point): WorldMap | undefined {
  const point = worldAt(currentView(), screen);
  const under = shownMaps().filter((map) => contains(rectOf(map), point));
  return under.find(({ key }) => key === getOverview().chosen) ?? under.at(-1);
}

/** Scrolls to the chosen map if it is out of sight. A fitted view has them all, even before its size is known. */
export function revealChosen(): void {
  const [map, { view, size }] = [chosenMap(), getOverview()];
  if (!map || !view) return;
  const [rect, visible] = [rectOf(map), visibleWorld(view, size)];
  const fits = rect.width < visible.width && rect.height < visible.height;
  if (!(fits ? contains(visible, centreOf(rect)) : overlaps(visible, rect)))
    setOverview({ view: centredOn(centreOf(rect), size, view.zoom) });
}

export function chooseMap(map: WorldMap | undefined): void {
  setOverview({ chosen: map?.key });
  revealChosen();
}

/** The maps' rectangles with the drag under way. */
export function shownRects(): { map: WorldMap; rect: Rect }[] {
  const [{ drag }, chosen] = [getOverview(), chosenMap()];
  return shownMaps().map((map) => ({
    map,
    rect: rectOf(drag && moveTogether(map, chosen) ? { ...map, ...add(map, drag) } : map),
  }));
}

/** Leaves the overview for one of its maps. One that cannot be opened says why. */
export async function enterMap(map: WorldMap | undefined): Promise<void> {
  if (map?.missing) notify({ kind: 'info', text: `${map.path} is not in this project. Drop it here.` });
  else if (map && (await openMap(map.path)) && getState().dialog?.name === 'world') closeDialog();
}

/** A world that was last on show comes back as it was left. One that cannot be read is reported instead. */
export function showWorld(wanted?: ProjectPath): void {
  const { project, path: openPath } = getState();
  const last = getOverview().projectId === project.id ? getOverview().path : undefined;
  const all = worldsIn(project);
  const world =
    wanted === undefined
      ? (worldHolding(project, openPath, last) ?? all.find(({ file }) => file) ?? all[0])
      : worldIn(project, wanted);
  if (!world) return;
  if (!world.file) {
    for (const { message } of world.problems) notify({ kind: 'error', text: message });
    return;
  }
  if (world.path !== last) {
    const onlyNeighbours = world.file.onlyShowAdjacentMaps;
    setOverview({ projectId: project.id, path: world.path, view: undefined, onlyNeighbours });
  }
  setOverview({ drag: undefined });
  chooseMap(world.maps.find(({ path }) => path === openPath) ?? world.maps[0]);
  showDialog('world', { path: world.path });
}
