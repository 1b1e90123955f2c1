import { FormatError } from '../../formats';
import { storyText } from '../../level/meaning/story';
import { fileName, withoutExtension } from '../../level/paths';
import { whyUnplayable } from '../../play';
import type { Exported, ExportRequest } from '../exporter';
import { audioOf } from '../gameAudio';
import { gameFile } from '../gameFile';
import { sharedGame } from '../sharedGame';
import { statedTitle } from '../story';
import { oneFile } from './plainFiles';

/** itch.io takes a game as `index.html` at the top of a zip. */
export async function playableFile(request: ExportRequest): Promise<Exported> {
  const { path, level, levels, art, options = {} } = request;
  const obstacle = whyUnplayable(level);
  if (obstacle) throw new FormatError(path, obstacle);
  const { sprites } = art;
  if (!sprites) throw new Error('The built-in sprites could not be loaded.');
  const game = { start: path, levels, missing: [] };
  const title =
    options.title ?? (statedTitle(game) || storyText(level, 'title') || withoutExtension(fileName(path)));
  const audio = request.audio && audioOf(game, request.audio());
  const bytes = await gameFile(
    sharedGame(game, { title, sprites, audio, projectId: options.projectId }),
    art,
  );
  const notes = (audio?.lacking ?? []).map(
    (sound) => `the sound ${sound} is missing or is no audio, and stays silent`,
  );
  return oneFile(request.isZipped ? 'index.html' : request.out, { bytes, notes });
}
