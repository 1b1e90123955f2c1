import { pickObject } from '../../edit/objectTools/pickObject';
import { beginOnShown } from '../../edit/shown';
import { askOnMap } from './askOnMap';
import { displacedOn } from './shown';
import { getState } from '../store';

/** Resolves to the object that the user clicks on the map, or to nothing if they back out. */
export const askForObject = (): Promise<number | undefined> =>
  askOnMap((editor, report) =>
    beginOnShown(editor, displacedOn(getState(), editor.level), (shown) => pickObject(shown, report)),
  );
