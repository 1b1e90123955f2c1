import { gridOf, type Mapped, remapped, sameItems } from '../../level/kept';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { grown, moved, type Rect, union } from '../../level/plane';
import { copiesIn, reaches } from '../../level/spread';
import type { Art } from '../art';
import { FrameClock } from '../clock';
import { Lens } from '../lens';
import type { Context } from '../platform';

/** In canvas pixels. */
const PAGE = 128;
/** In CSS pixels: how far a member may paint past its bounds, as an outline does. */
const BLEED = 8;
/** A crowd of fewer is drawn one by one, as is one with so many changes that they are a quarter of it too. */
const MANY = 150;
/** Once a live frame has painted so many members, outdated pages wait for the next, and new ones are sketched. */
const MOST_IN_A_FRAME = 2000;
/** A sketch has one member in so many. */
const SKETCHED = 16;

export interface Studio {
  readonly level: Level;
  readonly art: Art;
  readonly clock: FrameClock;
}

/** Things to draw, of which there may be thousands. A member that looks different must be a new object. */
export interface Crowd<Member> {
  /** Tells it from the other crowds on its canvas. */
  readonly name: string;
  readonly members: readonly Member[];
  /** All that a member covers in the world. */
  readonly boundsOf: (member: Member) => Rect;
  /** Whatever else its picture depends on. Without it, no picture is kept. */
  readonly look: readonly unknown[] | undefined;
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

/** The bounds of the members that came, went or changed places. */
function changes(old: Mapped<unknown, Rect>, now: Mapped<unknown, Rect>): Rect[] {
  const [before, after] = [old.items, now.items];
  if (before === after) return [];
  const changed: Rect[] = [];
  const shift = after.length - before.length;
  let [start, end] = [0, before.length];
  while (start < Math.min(end, end + shift) && before[start] === after[start]) start++;
  while (start < Math.min(end, end + shift) && before[end - 1] === after[end - 1 + shift]) end--;
  if (shift !== 0) return old.values.slice(start, end).concat(now.values.slice(start, end + shift));
  for (let index = start; index < end; index++)
    if (before[index] !== after[index]) changed.push(old.values[index] as Rect, now.values[index] as Rect);
  return changed;
}

/** The part of a page on which `changed` can have painted, as a lens of its own. */
function damagedPart(level: Level, page: Lens, changed: readonly Rect[]): Lens | undefined {
  const bleed = page.line(BLEED) / page.scale;
  const area = grown(page.visible, bleed);
  const [isNear, copiesOf] = [reaches(level, area), copiesIn(level, area)];
  let damage: Rect | undefined;
  for (const bounds of changed)
    if (isNear(bounds)) for (const by of copiesOf(bounds)) damage = union(damage, moved(bounds, by));
  if (!damage) return undefined;
  const { x, y, width, height } = page.rect(grown(damage, bleed));
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const size = { width: Math.min(PAGE, x + width) - left, height: Math.min(PAGE, y + height) - top };
  if (size.width <= 0 || size.height <= 0) return undefined;
  return new Lens({ x: page.origin.x + left, y: page.origin.y + top }, size, page.scale, page.pixelRatio);
}

/**
 * Draws the members that are on screen. When they are many and mostly stand still, they go onto pages that are kept
 * from frame to frame, so that scrolling paints only what comes into view, and an edit only where it happened.
 * On a live canvas, thousands on screen reach their pages over several frames.
 */
export function drawCrowd<Member>(
  context: Context,
  { level, art, clock }: Studio,
  lens: Lens,
  crowd: Crowd<Member>,
): void {
  const { name, members, boundsOf, paint } = crowd;
  const last = keptOn(context).get(name);
  keptOn(context).delete(name);
  if (!crowd.look || members.length < MANY) {
    paint(context, lens, members, clock);
    return;
  }
  const look = [...crowd.look, lens.scale, lens.pixelRatio, art.version, level.tilesets, gridOf(level)];
  const kept = last && sameItems(last.look, look) ? last : undefined;
  const placed = remapped(kept?.placed as Mapped<Member, Rect> | undefined, members, boundsOf);
  const changed = kept ? changes(kept.placed, placed) : placed.values;
  const pages = new Map<string, Page>();
  keptOn(context).set(name, { look, placed, pages });

  /** Places in `members`. */
  function within(area: Rect, among?: readonly number[]): number[] {
    const isNear = reaches(level, grown(area, lens.line(BLEED) / lens.scale));
    if (among) return among.filter((index) => isNear(placed.values[index] as Rect));
    const found: number[] = [];
    placed.values.forEach((bounds, index) => isNear(bounds) && found.push(index));
    return found;
  }
  const membersAt = (places: readonly number[]): Member[] => places.map((index) => members[index] as Member);
  const most = clock.isLive ? MOST_IN_A_FRAME : Infinity;
  let near: number[] | undefined;
  const nearScreen = (): number[] => (near ??= within(grown(lens.visible, PAGE / lens.scale)));
  if (changed.length >= Math.max(MANY, members.length / 4)) {
    const seen = within(lens.visible, nearScreen());
    if (seen.length <= most) {
      paint(context, lens, membersAt(seen), clock);
      return;
    }
  }

  let repainted = 0;
  function painted(page: Page, part: Lens): Page {
    const all = within(part.visible, nearScreen());
    const isSketch = repainted >= most;
    const some = membersAt(isSketch ? all.filter((_, index) => index % SKETCHED === 0) : all);
    const isWhole = part === page.lens;
    if (some.length === 0 && (isWhole || !page.picture))
      return { lens: page.lens, picture: undefined, until: Infinity };
    repainted += some.length;
    const [picture, ownClock] = [
      page.picture ?? art.platform.createContext(PAGE, PAGE),
      new FrameClock(clock.time),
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
  function updated(page: Page): Page {
    const area = grown(page.lens.visible, lens.line(BLEED) / lens.scale);
    const isOutdated = clock.time >= page.until;
    if (!isOutdated && !(allChanged && reaches(level, area)(allChanged))) return page;
    if (repainted >= most)
      return isOutdated || changed.some(reaches(level, area))
        ? { ...page, until: Math.min(page.until, clock.time) }
        : page;
    const part = isOutdated ? page.lens : damagedPart(level, page.lens, changed);
    return part ? painted(page, part) : page;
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
