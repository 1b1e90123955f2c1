// All that the first script knows of Tiled's automapping.
import type { FollowUp } from '../../edit/deskState';
import { rulesFileOf } from '../../project/ruleMaps';
import { messageOf, notify } from '../shell/shell';
import { underWay } from '../shell/underWay';
import { getState, type State, useStore } from '../store';

let makeFollowUp: (() => FollowUp) | undefined;

export const hasRules = ({ project, path }: State): boolean => rulesFileOf(project, path) !== undefined;

const isOn = (state: State): boolean => state.preferences.automapsWhileDrawing === true && hasRules(state);

/** For a gesture or a command that is about to draw. */
export const automapWhileDrawing = (): FollowUp | undefined =>
  isOn(getState()) ? makeFollowUp?.() : undefined;

/** Loads the code and the rules ahead of the first stroke that needs them. Gives a function that stops it. */
export function keepRulesReady(): () => void {
  function prepare(isNew: boolean): void {
    if (!isOn(getState())) return;
    underWay(import('./rules'))
      .then(({ followUp, readAhead }) => {
        makeFollowUp = followUp;
        return readAhead(isNew);
      })
      .catch((error: unknown) => notify({ kind: 'error', text: messageOf(error) }));
  }
  prepare(true);
  return useStore.subscribe(({ project, path, preferences }, old) => {
    const isSame = project.files === old.project.files && project.changes === old.project.changes;
    const isNew =
      path !== old.path ||
      project.id !== old.project.id ||
      preferences.automapsWhileDrawing !== old.preferences.automapsWhileDrawing;
    if (isNew || !isSame) prepare(isNew);
  });
}
