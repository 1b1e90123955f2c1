import { type ReactNode, useEffect, useRef } from 'react';
import { useArtVersion } from '../../hooks/useArtVersion';
import { ownSprites } from '../../level/characters/ownSprites';
import { drawPortrait, type Portrait, portraitFor } from '../../render/things/portrait';
import { type SpriteName, spriteRect } from '../../render/things/sprites';
import { useStore } from '../../store/store';
import { art } from '../../store/view/art';
import { Sprite } from './Sprite';

/** As large as fits a square of `size` CSS pixels. It is decoration: name it in text. */
export function PortraitPicture({ portrait, size }: { portrait: Portrait; size: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const artVersion = useArtVersion();
  const { image, rect } = portrait;
  const { x, y, width, height } = rect;
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const picture = drawPortrait(art, { image, rect: { x, y, width, height } });
    Object.assign(context.canvas, { width: picture.width, height: picture.height });
    context.drawImage(picture, 0, 0);
  }, [image, x, y, width, height, artVersion]);
  return (
    <canvas
      ref={canvas}
      className="sprite"
      style={{ width: size, height: size, objectFit: 'contain' }}
      aria-hidden
    />
  );
}

/** A built-in sprite, or what the level that is shown has in its place. */
export function LevelSprite({ name, size }: { name: SpriteName; size: number }): ReactNode {
  const level = useStore(({ play, desk }) => play?.run.level ?? desk.settled);
  const image = ownSprites(level);
  const own = portraitFor(level, name);
  useArtVersion();
  const portrait = own && !art.isUndrawn?.(own.image) ? own : image && { image, rect: spriteRect(name) };
  return portrait ? <PortraitPicture portrait={portrait} size={size} /> : <Sprite name={name} size={size} />;
}
