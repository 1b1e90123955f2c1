import { readRuleSet } from '../../formats/ruleSet/read';
import { fileName, type ProjectPath, resolvePath } from '../../level/paths';
import { type Files, folded, pathsIn, spellingIn } from '../../project/project';
import { dispatch } from '../dispatch';
import { named, notify } from '../shell/shell';
import { getState } from '../store';

/**
 * Each takes the place of the project's file of its name, or else goes beside the open map, as one undo step. Throws a
 * `FormatError`, and changes nothing, if one cannot be read.
 */
export function receiveRuleFiles(files: Files): void {
  const { project, path: origin, desk } = getState();
  function placeOf(name: string): ProjectPath {
    const isNamed = (path: ProjectPath): boolean => folded(fileName(path)) === folded(name);
    const used = desk.settled.ruleSets.map(({ path }) => path).find(isNamed);
    const [only, other] = pathsIn(project).filter(isNamed);
    return spellingIn(project, used ?? (other ? undefined : only) ?? resolvePath(origin, name));
  }
  const documents = new Map([...files].map(([path, bytes]) => [placeOf(fileName(path)), { bytes }]));
  for (const [path, { bytes }] of documents) readRuleSet(path, bytes);
  const names = named([...documents.keys()]);
  dispatch({ documents, step: { label: `Take ${names}`, origin } });
  const text =
    getState().project === project
      ? `The project already has these rules: ${names}.`
      : `The project now has these rules: ${names}. Undo takes that back.`;
  notify({ kind: 'info', text });
}
