import { ownSprites } from '../level/characters/ownSprites';
import { withoutAnyNotes } from '../level/conflictNotes';
import type { LevelImage } from '../level/image';
import { storyText } from '../level/meaning/story';
import type { SharedGame } from '../player/pack';
import { withBareValuesShown } from './bareValues';
import type { GameAudio } from './gameAudio';
import type { Gathered } from './gather';
import { marksOf } from './marks';
import { stagesOf } from './story';

/** What a game takes from outside its maps. */
export interface Trimmings {
  readonly title: string;
  readonly sprites: LevelImage;
  readonly audio?: GameAudio;
  /** Lets progress outlast any change to the game. */
  readonly projectId?: string;
}

/** The game as the player's page takes it. */
export function sharedGame(game: Gathered, { title, sprites, audio, projectId }: Trimmings): SharedGame {
  const { start, levels } = game;
  const first = levels.get(start);
  const [author, about] = first ? [storyText(first, 'author'), storyText(first, 'about')] : ['', ''];
  return {
    title,
    author,
    about,
    start,
    levels: new Map(
      Array.from(levels, ([path, level]) => [path, withBareValuesShown(withoutAnyNotes(level))]),
    ),
    stages: stagesOf(game, title),
    sprites: (first && ownSprites(first)) ?? sprites,
    sounds: audio?.sounds ?? new Map(),
    music: audio?.music ?? new Map(),
    marks: marksOf(game, title, author, projectId),
  };
}
