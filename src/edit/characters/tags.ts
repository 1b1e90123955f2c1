// Which of an artist's named animations is which pose.
import {
  type Action,
  ACTIONS,
  type Animations,
  type Direction,
  DIRECTIONS,
  POSE_NAMES,
  type PoseName,
  type Poses,
} from '../../level/characters/poses';
import {
  type Properties,
  textProperty,
  withoutProperty,
  withProperty,
} from '../../level/properties/properties';
import type { AnimationFrame } from '../../level/tileset';

/** The best word for each comes first. */
const ACTION_WORDS: Record<Action, readonly string[]> = {
  idle: ['idle', 'stand', 'standing', 'still', 'rest', 'wait', 'breathe', 'default'],
  walk: ['walk', 'walking', 'run', 'running', 'move', 'moving', 'sprint', 'fly', 'flying', 'swim', 'crawl'],
  jump: ['jump', 'jumping', 'leap', 'hop', 'air', 'fall', 'falling'],
};

const DIRECTION_WORDS: Record<Direction, readonly string[]> = {
  down: ['down', 'south', 'front', 's', 'd'],
  left: ['left', 'west', 'l', 'w'],
  right: ['right', 'east', 'side', 'r', 'e'],
  up: ['up', 'north', 'back', 'u', 'n'],
};

/** `WalkLeft2`, `walk_left` and `walkleft` all have the words `walk` and `left`. */
const wordsOf = (name: string): string[] =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .replace(/(?<=idle|stand|walk|run|move|jump)(?=down|left|right|up|front|back|side)/gi, ' ')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

interface Reading {
  readonly tag: string;
  readonly action: Action;
  readonly direction?: Direction;
  /** Of two tags for one pose, the one with less doubt gets it. */
  readonly doubt: number;
}

function readingOf(tag: string): Reading | undefined {
  const words = wordsOf(tag);
  const isAmong = (known: readonly string[]): boolean => words.some((word) => known.includes(word));
  const action = ACTIONS.findLast((each) => isAmong(ACTION_WORDS[each]));
  const [direction, diagonal] = DIRECTIONS.filter((each) => isAmong(DIRECTION_WORDS[each]));
  const others = words.length - +!!action - +!!direction;
  if (diagonal) return undefined;
  // A direction alone is a walk, but `attack left` is not.
  if (!action) return direction && others === 0 ? { tag, action: 'walk', direction, doubt: 99 } : undefined;
  const place = ACTION_WORDS[action].findIndex((word) => words.includes(word));
  return { tag, action, direction, doubt: 100 * others + 2 * place + +!direction };
}

/** The tag that each pose gets, going by the names alone. */
export function tagsByName(tags: readonly string[]): Map<PoseName, string> {
  const readings = tags.flatMap((tag) => readingOf(tag) ?? []).sort((a, b) => a.doubt - b.doubt);
  const isSeenFromAbove = readings.some(
    ({ action, direction }) => action !== 'jump' && (direction === 'down' || direction === 'up'),
  );
  const matched = new Map<PoseName, string>();
  for (const { tag, action, direction } of readings) {
    // From the side, `jump up` is the rise of a jump.
    const way = isSeenFromAbove ? (direction ?? 'down') : direction === 'left' ? 'left' : 'right';
    if (!matched.has(`${action} ${way}`)) matched.set(`${action} ${way}`, tag);
  }
  return matched;
}

/** If no name says anything, the first animation serves. */
function matchedTags(animations: Animations): Map<PoseName, string> {
  const [matched, [first]] = [tagsByName([...animations.keys()]), animations];
  if (matched.size === 0 && first) matched.set(first[1].length > 1 ? 'walk right' : 'idle right', first[0]);
  return matched;
}

/** The duration of a lone frame is not kept. */
const isSameRun = (a: readonly AnimationFrame[], b: readonly AnimationFrame[] = []): boolean =>
  a.length === b.length &&
  a.every(({ tileId, duration }, at) => tileId === b[at]?.tileId && (!a[1] || duration === b[at].duration));

const linkName = (pose: PoseName): string => `tag of ${pose}`;

/** The tag whose frames a pose has. Of several, the one that `properties` name, or else the one that its name suggests. */
export function tagOf(
  pose: PoseName,
  poses: Poses,
  animations: Animations,
  properties: Properties,
): string | undefined {
  const likely = [textProperty(properties, linkName(pose)), matchedTags(animations).get(pose)];
  return [...likely, ...animations.keys()].find((tag) => {
    const frames = animations.get(tag ?? '');
    return frames && isSameRun(frames, poses.get(pose));
  });
}

export const withTagLink = (properties: Properties, pose: PoseName, tag: string): Properties =>
  withProperty(properties, { name: linkName(pose), type: 'string', value: tag });

/** Notes which tag each pose follows. An empty one keeps a pose that was cleared from getting its tag back. */
export function withTagLinks(properties: Properties, poses: Poses, animations: Animations): Properties {
  const matched = matchedTags(animations);
  return POSE_NAMES.reduce((soFar, pose) => {
    const tag = tagOf(pose, poses, animations, properties) ?? (matched.has(pose) ? '' : undefined);
    return tag === undefined ? withoutProperty(soFar, linkName(pose)) : withTagLink(soFar, pose, tag);
  }, properties);
}

/**
 * The poses for a sprite's animations. One that follows a tag gets that tag's frames, and one with frames of its own
 * keeps those that are left. Any other goes by the names.
 */
export function posesFrom(animations: Animations, old: Poses = new Map(), links: Properties = []): Poses {
  const matched = matchedTags(animations);
  const poses = new Map(
    POSE_NAMES.flatMap((pose) => {
      const link = textProperty(links, linkName(pose));
      const isOwn = link === '' || (link === undefined && old.has(pose));
      const frames = isOwn
        ? old.get(pose)
        : (animations.get(link ?? '') ?? animations.get(matched.get(pose) ?? ''));
      return frames?.length ? [[pose, frames] as const] : [];
    }),
  );
  return poses.size === 0 && links.length > 0 ? posesFrom(animations) : poses;
}
