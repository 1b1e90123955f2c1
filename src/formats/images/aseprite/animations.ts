import type { Animations } from '../../../level/characters/poses';
import type { AnimationFrame } from '../../../level/tileset';
import type { Sprite, Tag } from './sprite';

/** One round of the tag. A ping-pong shows each of its ends once. */
function framesOf({ frames }: Sprite, { from, to, isReversed, isPingPong }: Tag): AnimationFrame[] {
  const run = frames.slice(from, to + 1).map(({ duration }, at) => ({ tileId: from + at, duration }));
  if (isReversed) run.reverse();
  return isPingPong ? [...run, ...run.slice(1, -1).reverse()] : run;
}

/** By the names of its tags, with a number after one that repeats. A sprite without tags is one animation. */
export function animationsOf(sprite: Sprite): Animations {
  const whole = { name: 'All frames', from: 0, to: sprite.frames.length - 1 };
  const tags = sprite.tags.length > 0 ? sprite.tags : [{ ...whole, isReversed: false, isPingPong: false }];
  const animations = new Map<string, AnimationFrame[]>();
  for (const tag of tags) {
    const stem = tag.name.replace(/[\p{Cc}\s]+/gu, ' ').trim() || 'Tag';
    let name = stem;
    for (let number = 2; animations.has(name); number++) name = `${stem} (${number})`;
    animations.set(name, framesOf(sprite, tag));
  }
  return animations;
}
