import { openStage } from './openStage';
import { figure, type Row } from './table';

const FRAMES_A_MINUTE = 3600;
const MINUTES = 10;

/** Memory after each minute's frames of panning, zooming and painting, drawn as fast as they go. */
export async function run(setting): Promise<Row[]> {
  const stage = await openStage(setting);
  await stage.call('prepare', 4096, []);
  await stage.call('load', 'tilewalk');
  const [sizes, histories] = [[], []];
  for (let minute = 0; minute < MINUTES; minute++) {
    await stage.call('roam', minute * FRAMES_A_MINUTE, FRAMES_A_MINUTE);
    const whole = await stage.megabytes();
    await stage.call('forgetHistory');
    sizes.push(await stage.megabytes());
    histories.push(whole - sizes.at(-1));
  }
  await stage.close();
  const history = histories.reduce((sum, size) => sum + size);
  return [
    {
      measure: '4096: memory after each of ten minutes of panning, zooming and painting, without undo steps',
      result: `${sizes.map(figure).join(', ')} MB`,
      target: 'at most 4 MB more than after the first minute',
      holds: Math.max(...sizes) - sizes[0] <= 4,
    },
    {
      measure: '4096: the undo steps of its 3,600 strokes',
      result: `${figure(history)} MB`,
      target: 'at most 32 MB for 1,000',
      holds: history <= 3.6 * 32,
    },
  ];
}
