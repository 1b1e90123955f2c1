import type { ReactNode } from 'react';
import { type SpriteName, spriteRect } from '../../render/things/sprites';

/** A built-in sprite, as large as fits a square of `size` CSS pixels. It is decoration: name it in text. */
export function Sprite({ name, size }: { name: SpriteName; size: number }): ReactNode {
  const { x, y, width, height } = spriteRect(name);
  return (
    <svg
      className="sprite"
      width={size}
      height={(size * height) / width}
      viewBox={`${x} ${y} ${width} ${height}`}
      aria-hidden
    >
      <image href="sprites.png" />
    </svg>
  );
}
