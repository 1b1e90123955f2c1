import { gridOf, sameItems } from '../../level/kept';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { grown, type Rect } from '../../level/plane';
import { reaches } from '../../level/spread';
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
  /** When an animation changes it. */
  readonly until: number;
}

interface Kept {
  readonly look: readonly unknown[];
  readonly members: readonly unknown[];
  /** Those that were on screen, by column and row. */
  readonly pages: ReadonlyMap<string, Page>;
}

const keptOn = memoize<Context, Map<string, Kept>>(() => new Map());

/** The members that came, went or changed places. */
function changes<Member>(before: readonly Member[], after: readonly Member[]): Member[] {
  if (before === after) return [];
  const changed: Member[] = [];
  const shift = after.length - before.length;
  let [start, end] = [0, before.length];
  while (start < Math.min(end, end + shift) && before[start] === after[start]) start++;
  while (start < Math.min(end, end + shift) && before[end - 1] === after[end - 1 + shift]) end--;
  if (shift !== 0) return before.slice(start, end).concat(after.slice(start, end + shift));
  for (let index = start; index < end; index++)
    if (before[index] !== after[index]) changed.push(before[index] as Member, after[index] as Member);
  return changed;
}

/**
 * Draws the members that are on screen. When they are many and mostly stand still, they go onto pages that are kept
 * from frame to frame, so that scrolling paints only what comes into view, and an edit only where it happened.
 */
export function drawCrowd<Member>(
  context: Context,
  { level, art, clock }: Studio,
  lens: Lens,
  crowd: Crowd<Member>,
): void {
  const { name, members, boundsOf, paint } = crowd;
  function within(area: Rect, some: readonly Member[]): Member[] {
    const isNear = reaches(level, grown(area, lens.line(BLEED) / lens.scale));
    return some.filter((member) => isNear(boundsOf(member)));
  }
  const last = keptOn(context).get(name);
  keptOn(context).delete(name);
  if (!crowd.look || members.length < MANY) {
    paint(context, lens, members, clock);
    return;
  }
  const look = [...crowd.look, lens.scale, lens.pixelRatio, art.version, level.tilesets, gridOf(level)];
  const changed = last && sameItems(last.look, look) ? changes(last.members as Member[], members) : members;
  const pages = new Map<string, Page>();
  keptOn(context).set(name, { look, members, pages });
  if (changed.length >= Math.max(MANY, members.length / 4)) {
    paint(context, lens, within(lens.visible, members), clock);
    return;
  }

  let near: Member[] | undefined;
  function painted(own: Lens, spare?: Context): Page {
    near ??= within(grown(lens.visible, PAGE / lens.scale), members);
    const some = within(own.visible, near);
    if (some.length === 0) return { lens: own, picture: undefined, until: Infinity };
    const [picture, ownClock] = [spare ?? art.platform.createContext(PAGE, PAGE), new FrameClock(clock.time)];
    picture.clearRect(0, 0, PAGE, PAGE);
    paint(picture, own, some, ownClock);
    return { lens: own, picture, until: ownClock.nextChange };
  }
  const { origin, size } = lens;
  context.globalAlpha = 1;
  for (let y = Math.floor(origin.y / PAGE) * PAGE; y < origin.y + size.height; y += PAGE) {
    for (let x = Math.floor(origin.x / PAGE) * PAGE; x < origin.x + size.width; x += PAGE) {
      let page = last?.pages.get(`${x} ${y}`);
      if (!page)
        page = painted(new Lens({ x, y }, { width: PAGE, height: PAGE }, lens.scale, lens.pixelRatio));
      else if (
        clock.time >= page.until ||
        (changed.length > 0 && within(page.lens.visible, changed).length > 0)
      )
        page = painted(page.lens, page.picture);
      pages.set(`${x} ${y}`, page);
      clock.changesAt(page.until);
      if (page.picture) context.drawImage(page.picture.canvas, x - origin.x, y - origin.y);
    }
  }
}
