import { ownSprites } from '../../level/characters/ownSprites';
import type { LevelImage } from '../../level/image';
import { messageOf, notify } from '../shell/shell';
import { underWay } from '../shell/underWay';
import { getState, type State, useStore } from '../store';
import { art } from '../view/art';

/** Gives a project's own sprites those that later releases have added. Gives a function that stops it. */
export function keepSpritesWhole(): () => void {
  let last: LevelImage | undefined;
  function look({ desk }: State): void {
    const [own, shipped] = [ownSprites(desk.settled), art.sprites];
    if (own === last || !shipped) return;
    last = own;
    if (!own || own.height >= shipped.height) return;
    underWay(import('./laterSprites').then(({ addLaterSprites }) => addLaterSprites(own, shipped))).catch(
      (error: unknown) => notify({ kind: 'error', text: messageOf(error) }),
    );
  }
  look(getState());
  return useStore.subscribe(look);
}
