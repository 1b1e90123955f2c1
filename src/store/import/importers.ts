import type { Format } from '../../formats/format';
import { FORMATS } from '../../formats/formats';
import { GRID } from '../../formats/grid/format';
import { LDTK } from '../../formats/ldtk/format';
import { isRuleFile } from '../../formats/ruleSet/words';
import { SOKOBAN } from '../../formats/sokoban/format';
import { TILED } from '../../formats/tiled/format';
import { missingFiles } from '../../level/references';
import { isAudioPath } from '../../level/sounds';
import type { Task } from '../../storage/background/task';
import type { Incoming } from '../../storage/disk/incoming';
import { type Files, mapsAmong } from '../../project/project';
import { levelMapsAmong } from '../../project/ruleMaps';
import { supplyMissing } from '../files/missing';
import { supplyTypes } from '../editing/customTypes';
import { named, notify } from '../shell/shell';
import { getState, levelOf } from '../store';
import { openTiled } from './tiled';
import { holdsArt, receiveArt } from '../tilesets/importing';

/** Says whether it took the files. */
type Importer = (incoming: Incoming, task: Task) => boolean | Promise<boolean>;

/** `sources` are the files of its format. It gives false to leave them to the next importer. */
type Opener = (sources: Files, incoming: Incoming, task: Task) => Promise<unknown>;

/** For the formats that take more than `openImported` does. */
const OPENERS = new Map<Format, Opener>([
  [LDTK, async (_, incoming, task) => (await import('./ldtk')).openLdtk(incoming, task)],
  [SOKOBAN, async (...given) => (await import('./sokoban')).openCollections(...given)],
  [
    GRID,
    async (sources, { files }) =>
      (await import('./grids')).offerGridFile([...sources.keys()][0] ?? '', files),
  ],
  [
    TILED,
    async (_, incoming, task) => {
      const all = new Map([...incoming.files, ...(incoming.extras ?? [])]);
      const [firstMap] = [...levelMapsAmong(all), ...mapsAmong(incoming.files)];
      return firstMap !== undefined && openTiled(incoming, firstMap, task);
    },
  ],
]);

/** Whatever reads a rare format loads only once that has been recognised. */
const importerOf =
  (format: Format): Importer =>
  async (incoming, task) => {
    const sources = new Map([...incoming.files].filter((file) => format.holds(...file)));
    const [{ name, reader }, opener] = [format, OPENERS.get(format)];
    if (sources.size === 0) return false;
    if (opener) return (await opener(sources, incoming, task)) !== false;
    if (reader) await (await import('./imported')).openImported({ name, reader }, sources, incoming, task);
    return reader !== undefined;
  };

async function importArt({ name = '', files, extras }: Incoming): Promise<boolean> {
  if (!holdsArt(files)) return false;
  await receiveArt(files);
  if (extras?.size) {
    const text = `The project takes only the art of “${name}”, and not ${named([...extras.keys()])}.`;
    notify({ kind: 'info', text, stays: true });
  }
  return true;
}

/** Loose art that comes with the audio is left for the next importer. Of a pack of art, only the art is taken. */
async function importAudio({ files, extras }: Incoming): Promise<boolean> {
  const offered = [...files, ...(holdsArt(files) ? [] : (extras ?? []))];
  const audio = new Map(offered.filter(([path]) => isAudioPath(path)));
  if (audio.size > 0) (await import('./audio')).receiveAudio(audio);
  return audio.size > 0 && !holdsArt(files);
}

/** Art that comes with them is left for the next importer. */
async function importRules({ files }: Incoming): Promise<boolean> {
  const rules = new Map([...files].filter(([path]) => isRuleFile(path)));
  if (rules.size > 0) (await import('./ruleFiles')).receiveRuleFiles(rules);
  return rules.size > 0 && !holdsArt(files);
}

/** They are asked in this order. */
const IMPORTERS: readonly Importer[] = [
  ...FORMATS.filter(({ opensAlone }) => !opensAlone).map(importerOf),
  ({ files }) => supplyMissing(files),
  ...FORMATS.filter(({ opensAlone }) => opensAlone).map(importerOf),
  importRules,
  importAudio,
  importArt,
  ({ files }) => supplyTypes(files),
];

/** Hands files to the first importer that takes them. */
export async function receive(incoming: Incoming, task: Task): Promise<void> {
  for (const importer of IMPORTERS) if (await importer(incoming, task)) return;
  const missing = missingFiles(levelOf(getState()));
  const wanted = missing.length > 0 ? `, and the open map is missing ${named(missing)}` : '';
  const where = incoming.name ?? named([...incoming.files.keys()]);
  const others = FORMATS.flatMap(({ reader, noun }) => (reader ? noun.replace(/^an? /, '') : [])).join(', ');
  throw new Error(
    `There is no Tiled map (.tmx, .tmj or .json), ${others}, tileset, image or sound in ${where}${wanted}.`,
  );
}
