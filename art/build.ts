import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { buildOutputs } from './outputs';
import { encodePng } from './png';

for (const [path, content] of buildOutputs()) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : encodePng(content));
  console.log(path);
}
