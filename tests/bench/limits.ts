import { builtCommand, measured } from '../support/command';
import { growthRows } from './growth';
import { refusalRows } from './refusals';
import type { Row } from './table';

const isWanted = (name) => new RegExp(process.env.ONLY ?? '').test(name);

export async function run(bench): Promise<Row[]> {
  if (process.platform !== 'linux' || !measured(bench.folder, ['true']))
    return [{ measure: 'limits', result: 'skipped: needs Linux and GNU `time`' }];
  const command = await builtCommand(bench.folder);
  return [...(await refusalRows(bench, command, isWanted)), ...(await growthRows(bench, command, isWanted))];
}
