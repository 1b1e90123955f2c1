import { useMemo } from 'react';
import type { Animations } from '../../level/characters/poses';
import type { LevelImage } from '../../level/image';
import type { Tileset } from '../../level/tileset';
import { type AsepriteFile, asepriteOf } from '../../project/aseprite/link';
import { animatedFile, animationsIn } from '../../project/aseprite/openSprite';
import { currentSource } from '../../project/project';
import { useStore } from '../../store/store';

/** The file whose frames a character has, and its tags: the new `image`, or else the one that `tileset` follows. */
export function useAseprite(
  image: LevelImage | undefined,
  tileset: Tileset | undefined,
): { file?: AsepriteFile; animations?: Animations } {
  const files = useStore(({ project }) => currentSource(project));
  return useMemo(() => {
    const file = image ? animatedFile(image) : tileset && asepriteOf(files, tileset);
    return { file, animations: file && animationsIn(file) };
  }, [files, image, tileset]);
}
