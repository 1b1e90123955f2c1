import { useEffect, useMemo, useState } from 'react';
import { MOST_FRAMES } from '../../edit/characters/findFrames';
import { type Draft, draftOf } from '../../edit/characters/guess';
import { movedAlong } from '../../edit/tilesets/sheetMove';
import { sliced, type Slicing, slicingFault, slicingOf } from '../../edit/tilesets/slicing';
import type { LevelImage } from '../../level/image';
import { tilesetImages } from '../../level/images';
import { DEFAULT_TILESET, idSpan, type Tileset } from '../../level/tileset';
import { animatedFile } from '../../project/aseprite/openSprite';
import { asepriteDraft } from '../../store/characters/asepriteDraft';
import { guessDraft } from '../../store/characters/guessing';
import { messageOf } from '../../store/shell/shell';
import { stemOf } from '../../store/tilesets/importing';
import { art } from '../../store/view/art';

/** The one image that all of a character's frames are from, if there is one. */
export function sheetOf(tileset: Tileset | undefined): LevelImage | undefined {
  const [first, ...others] = tileset ? tilesetImages(tileset) : [];
  return first?.bytes && others.every(({ bytes }) => bytes === first.bytes) ? first : undefined;
}

/** Why a character cannot be cut like this, if so. */
export const cutFault = (tileset: Tileset): string | undefined =>
  idSpan(tileset) > MOST_FRAMES
    ? `That makes more than ${MOST_FRAMES.toLocaleString('en')} frames, the most that a character can have.`
    : slicingFault(tileset)?.replace('No tile', 'No frame');

export interface Sheet {
  readonly guess: () => void;
  /** Cuts it otherwise at once. The poses follow when they have been guessed anew. */
  readonly cut: (slicing: Slicing) => void;
}

/** A character that is stored keeps its file if it can. */
function baseFor(image: LevelImage, stored: Tileset | undefined): Tileset {
  const name = stored?.name ?? (stemOf(image.path ?? '') || 'Character');
  return stored?.image ? stored : { ...DEFAULT_TILESET, name };
}

const cutFrom = (image: LevelImage, slicing: Slicing, base: Tileset): Tileset =>
  movedAlong(base, sliced(image, slicing, base));

/** A guess that has been asked for. With `cut`, the frames are given. */
interface Question {
  readonly image: LevelImage;
  readonly base: Tileset;
  readonly cut?: Tileset;
}

async function answer({ image, base, cut }: Question, cell: number, signal: AbortSignal): Promise<Draft> {
  const file = animatedFile(image);
  if (file && !base.image && !cut) {
    const { tileset, poses } = await asepriteDraft(file, cell, signal);
    await art.load(tilesetImages(tileset));
    return { tileset: { ...tileset, name: base.name }, poses };
  }
  const { tileset, poses } = await guessDraft(image, cell, signal, cut);
  if (cut) return { tileset, poses };
  return base.image && tileset.image
    ? guessDraft(image, cell, signal, cutFrom(image, slicingOf(tileset), base))
    : { tileset: { ...tileset, name: base.name }, poses };
}

interface Work {
  readonly draft?: Draft;
  /** The character that the draft was made from. */
  readonly stored?: Tileset;
  readonly question?: Question;
  readonly failure?: string;
}

interface Drafting extends Pick<Work, 'draft' | 'failure'> {
  readonly isGuessing: boolean;
  /** Whether it is anything but the character that is stored. */
  readonly isChanged: boolean;
  readonly change: (draft: Draft) => void;
  /** Absent for a character of several images, which cannot be cut. */
  readonly sheet?: Sheet;
}

/** The guess at a new `image`, or else the `shown` character. Corrections outlast a change of that, but not another image. */
export function useDraft(image: LevelImage | undefined, shown: Tileset | undefined, cell: number): Drafting {
  const start = useMemo(
    (): Work => (image ? { question: { image, base: baseFor(image, undefined) } } : {}),
    [image],
  );
  const [last, setLast] = useState({ start, work: start });
  const work = last.start === start ? last.work : start;
  const stored = image ? undefined : (work.stored ?? shown);
  const draft = work.draft ?? (stored && draftOf(stored));
  const { question, failure } = work;

  useEffect(() => {
    if (!question) return;
    const controller = new AbortController();
    const settle = (outcome: Work): void => {
      if (controller.signal.aborted) return;
      setLast((old) => ({
        start,
        work: { ...(old.start === start && old.work), question: undefined, ...outcome },
      }));
    };
    answer(question, cell, controller.signal).then(
      (guessed) => settle({ draft: guessed }),
      (error: unknown) => settle({ failure: messageOf(error) }),
    );
    return () => controller.abort();
  }, [start, question, cell]);

  const go = (next: Work): void => setLast({ start, work: { draft, stored, question, ...next } });
  const source = image ?? sheetOf(stored);
  const sheet = source && {
    guess: () => go({ question: { image: source, base: baseFor(source, stored) } }),
    cut(slicing: Slicing): void {
      const base = baseFor(source, stored);
      const cut = cutFrom(source, slicing, base);
      go({
        draft: { tileset: cut, poses: new Map() },
        question: cutFault(cut) ? undefined : { image: source, base, cut },
      });
    },
  };
  const change = (changed: Draft): void => go({ draft: changed });
  return { draft, failure, isGuessing: !!question, isChanged: !!work.draft, change, sheet };
}
