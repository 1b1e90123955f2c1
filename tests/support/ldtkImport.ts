import { strToU8 } from 'fflate';
import { writeLevel } from '../../src/formats';
import { LDTK } from '../../src/formats/ldtk/format';
import { readImport } from '../../src/project/importing';
import { newProject } from '../../src/project/project';
import { openWorkspace } from '../../src/project/openWorkspace';
import { SHEET } from './ldtk';

/** Imports a project as the command does, and opens each map from the files that were written. */
export async function imported(json, { sheet = SHEET, embed = false } = {}) {
  const source = new Map([['art/sheet.png', sheet]]);
  const { levels, made, notes } = await readImport(LDTK.reader, {
    sources: new Map([['game.ldtk', strToU8(JSON.stringify(json))]]),
    filesRound: () => (path) => source.get(path),
    folder: '',
    options: { embed },
  });
  const files = new Map([...source, ...made].filter(([path]) => !(embed && path.endsWith('.tsj'))));
  for (const [path, level] of levels) files.set(path, writeLevel(level, path, { embed }).bytes);
  const workspaces = [...levels.keys()].map((path) => openWorkspace(newProject('Game', files), path));
  const maps = workspaces.map(({ desk }) => desk.settled);
  return {
    files,
    workspace: workspaces[0],
    maps,
    map: maps[0],
    notes: notes.map(({ text }) => text).join('\n'),
  };
}
