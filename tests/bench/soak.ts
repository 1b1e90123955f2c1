import { openStage } from './openStage';
import { figure, type Row } from './table';

const FRAMES_A_MINUTE = 3600;
const MINUTES = 10;

/** Memory after each minute's frames of panning, zooming and painting, drawn as fast as they go. */
export async function run(setting): Promise<Row[]> {
  const stage = await openStage(setting);
  await stage.call('prepare', 4096, []);
  await stage.call('load', 'tilewalk');
  const sizes = [];
  for (let minute = 0; minute < MINUTES; minute++) {
    await stage.call('roam', minute * FRAMES_A_MINUTE, FRAMES_A_MINUTE);
    sizes.push(await stage.megabytes());
  }
  await stage.call('forgetHistory');
  const bare = await stage.megabytes();
  await stage.close();
  return [
    {
      measure: '4096: memory after each of ten minutes of panning, zooming and painting',
      result: `${sizes.map(figure).join(', ')} MB`,
      ratio: `${(sizes.at(-1) / sizes[0]).toFixed(2)}x the first`,
    },
    {
      measure: '4096: the same at the end, without the undo history of its 3,600 strokes',
      result: `${figure(bare)} MB`,
      target: 'at most 16 MB more than after the first minute',
      holds: bare - sizes[0] <= 16,
    },
  ];
}
