import { gridOf, type Mapped, remapped, sameItems } from '../../level/incremental';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { grown, type Rect, union } from '../../level/geometry/plane';
import { reaches } from '../../level/geometry/spread';
import { unretouched } from '../../level/pixels/retouch';
import type { Art } from '../art';
import { FrameClock } from '../clock';
import { Lens } from '../lens';
import type { Context } from '../platform';
import { BLEED, changes, damagedPart } from './damage';

/** In canvas pixels. */
const PAGE = 128;
/** Fewer are drawn one by one, as are those with so many changes that they are a quarter of them too. */
const MANY = 150;
/** Once a live frame has painted so many members, outdated pages wait for the next, and new ones are sketched. */
const MOST_IN_A_FRAME = 2000;
/** The same for pages that are painted whole. Patches get more, so that what is dragged stays in one piece. */
const MOST_ON_WHOLE_PAGES = 800;
/** A sketch has one member in so many. */
const SKETCHED = 16;

export interface PageTools {
  readonly level: Level;
  readonly art: Art;
  readonly clock: FrameClock;
}

/** Things to draw, of which there may be thousands. A member that looks different must be a new object. */
export interface PagedObjects<Member> {
  /** Tells it from the other sets of objects on its canvas. */
  readonly name: string;
  readonly members: readonly Member[];
  /** All that a member covers in the world. */
  readonly boundsOf: (member: Member) => Rect;
  /** Whatever else its picture depends on. Without it, no picture is kept. */
  readonly look: readonly unknown[] | undefined;
  /** The bounds of those whose images have new pixels since it was last asked. */
  readonly retouched?: (placed: Mapped<Member, Rect>) => Rect[] | undefined;
  /** `some` are in the order of `members`. */
  readonly paint: (context: Context, lens: Lens, some: readonly Member[], clock: FrameClock) => void;
}

interface Page {
  readonly lens: Lens;
  /** Absent where there is nothing to see. */
  readonly picture: Context | undefined;
  /** When an animation changes it, or since when it has waited to be painted again. */
  readonly until: number;
}

interface Kept {
  readonly look: readonly unknown[];
  /** The members and their bounds. */
  readonly placed: Mapped<unknown, Rect>;
  /** Those that were on screen, by column and row. */
  readonly pages: ReadonlyMap<string, Page>;
}

const keptOn = memoize<Context, Map<string, Kept>>(() => new Map());

/**
 * Draws the members that are on screen. When they are many and mostly stand still, they go onto pages that are kept
 * from frame to frame, so that scrolling paints only what comes into view, and an edit only where it happened.
 * On a live canvas, thousands on screen reach their pages over several frames.
 */
export function drawObjectPages<Member>(
  context: Context,
  { level, art, clock }: PageTools,
  lens: Lens,
  objects: PagedObjects<Member>,
): void {
  const { name, members, boundsOf, paint } = objects;
  const last = keptOn(context).get(name);
  keptOn(context).delete(name);
  if (!objects.look || members.length < MANY) {
    paint(context, lens, members, clock);
    return;
  }
  const look = [
    ...objects.look,
    lens.scale,
    lens.pixelRatio,
    art.version,
    unretouched(level.tilesets),
    gridOf(level),
  ];
  const kept = last && sameItems(last.look, look) ? last : undefined;
  const placed = remapped(kept?.placed as Mapped<Member, Rect> | undefined, members, boundsOf);
  const retouched = objects.retouched?.(placed) ?? [];
  const changed = kept ? changes(kept.placed, placed).concat(retouched) : placed.values;
  const pages = new Map<string, Page>();
  keptOn(context).set(name, { look, placed, pages });

  /** Places in `members`. */
  function within(area: Rect, among?: readonly number[]): number[] {
    const isNear = reaches(level, grown(area, lens.line(BLEED) / lens.scale));
    if (among) return among.filter((index) => isNear(placed.values[index] as Rect));
    const found: number[] = [];
    for (let index = 0; index < members.length; index++)
      if (isNear(placed.values[index] as Rect)) found.push(index);
    return found;
  }
  const membersAt = (places: readonly number[]): Member[] => places.map((index) => members[index] as Member);
  let near: number[] | undefined;
  const nearScreen = (): number[] => (near ??= within(grown(lens.visible, PAGE / lens.scale)));
  const isUpheaval = changed.length >= Math.max(MANY, members.length / 4);
  if (isUpheaval) {
    const seen = within(lens.visible, nearScreen());
    if (!clock.isLive || seen.length <= MOST_IN_A_FRAME) {
      paint(context, lens, membersAt(seen), clock);
      return;
    }
  }

  let repainted = 0;
  const isSpent = (isWhole: boolean): boolean =>
    clock.isLive && repainted >= (isWhole ? MOST_ON_WHOLE_PAGES : MOST_IN_A_FRAME);
  const rows = new Map<number, number[]>();
  function inRowOf({ visible }: Lens): number[] {
    const { x, width } = grown(lens.visible, PAGE / lens.scale);
    const row = rows.get(visible.y) ?? within({ ...visible, x, width }, nearScreen());
    rows.set(visible.y, row);
    return row;
  }
  function painted(page: Page, part: Lens, among = inRowOf(page.lens)): Page {
    const all = within(part.visible, among);
    const isWhole = part === page.lens;
    // At other times the page was exact a frame ago, or is one of a few that scroll in.
    const isSketch = isUpheaval && isSpent(isWhole);
    const some = membersAt(isSketch ? all.filter((_, index) => index % SKETCHED === 0) : all);
    if (some.length === 0 && (isWhole || !page.picture))
      return { lens: page.lens, picture: undefined, until: Infinity };
    repainted += some.length;
    const [picture, ownClock] = [
      page.picture ?? art.platform.createContext(PAGE, PAGE),
      new FrameClock(clock.time, false, clock.isStill),
    ];
    picture.save();
    picture.beginPath();
    picture.rect(
      part.origin.x - page.lens.origin.x,
      part.origin.y - page.lens.origin.y,
      part.size.width,
      part.size.height,
    );
    picture.clip();
    picture.clearRect(0, 0, PAGE, PAGE);
    paint(picture, page.lens, some, ownClock);
    picture.restore();
    if (isSketch) ownClock.changesAt(clock.time);
    if (!isWhole) ownClock.changesAt(page.until);
    return { ...page, picture, until: ownClock.nextChange };
  }
  const allChanged = changed.reduce<Rect | undefined>(union, undefined);
  let nearChanges: number[] | undefined;
  function updated(page: Page): Page {
    const area = grown(page.lens.visible, lens.line(BLEED) / lens.scale);
    const isOutdated = clock.time >= page.until;
    const isNear = reaches(level, area);
    if (!isOutdated && !(allChanged && isNear(allChanged) && changed.some(isNear))) return page;
    const isWhole = isOutdated || isUpheaval;
    if (isSpent(isWhole)) return { ...page, until: Math.min(page.until, clock.time) };
    if (isWhole || !allChanged) return painted(page, page.lens);
    const part = damagedPart(level, page.lens, changed);
    nearChanges ??= within(grown(allChanged, lens.line(BLEED + 1) / lens.scale));
    return part ? painted(page, part, nearChanges) : page;
  }

  const { origin, size } = lens;
  const old: [string, Page][] = [];
  for (let y = Math.floor(origin.y / PAGE) * PAGE; y < origin.y + size.height; y += PAGE) {
    for (let x = Math.floor(origin.x / PAGE) * PAGE; x < origin.x + size.width; x += PAGE) {
      const [key, page] = [`${x} ${y}`, kept?.pages.get(`${x} ${y}`)];
      if (page) old.push([key, page]);
      else {
        const own = new Lens({ x, y }, { width: PAGE, height: PAGE }, lens.scale, lens.pixelRatio);
        pages.set(key, painted({ lens: own, picture: undefined, until: Infinity }, own));
      }
    }
  }
  // Those that have waited longest come first.
  for (const [key, page] of old.sort(([, a], [, b]) => a.until - b.until || 0)) pages.set(key, updated(page));
  context.globalAlpha = 1;
  for (const { lens: own, picture, until } of pages.values()) {
    clock.changesAt(until);
    if (picture) context.drawImage(picture.canvas, own.origin.x - origin.x, own.origin.y - origin.y);
  }
}
