import { clsx } from 'clsx';
import { PersonStanding } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { imageFormat } from '../../formats/image';
import type { LevelImage } from '../../level/image';
import { askAboutSheet } from '../../store/sheets/askAboutSheet';
import { showDialog } from '../../store/shell/shell';

async function looksLikeCharacter(image: LevelImage, signal: AbortSignal): Promise<boolean> {
  const isAseprite = !!image.bytes && imageFormat(image.bytes) === 'aseprite';
  if (isAseprite && (await import('../../project/aseprite/openSprite')).hasPoseTags(image)) return true;
  return askAboutSheet('isWalker', image, signal);
}

/** Whether the image shows one figure from all sides, or has a figure's tags. It is only a hint, so without an answer it does not. */
export function useLooksLikeCharacter(image: LevelImage): boolean {
  const [walker, setWalker] = useState<LevelImage>();
  useEffect(() => {
    const controller = new AbortController();
    looksLikeCharacter(image, controller.signal).then(
      (isWalker) => isWalker && setWalker(image),
      () => undefined,
    );
    return () => controller.abort();
  }, [image]);
  return walker === image;
}

/** The way from the slicing dialog to the character dialog. */
export function CharacterOffer({ image, isLikely }: { image: LevelImage; isLikely: boolean }): ReactNode {
  return (
    <button
      type="button"
      className={clsx('button', { primary: isLikely })}
      onClick={() => showDialog('character', { image })}
    >
      <PersonStanding size={14} /> This is a character
    </button>
  );
}
