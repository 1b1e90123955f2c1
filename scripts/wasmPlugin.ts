import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const QUERY = '?load';
const PREFIX = '\0wasm:';

const IN_BROWSER = `export default async () => {
  const response = await fetch(url);
  if (!response.ok) throw new Error('its decoder did not arrive');
  return response.arrayBuffer();
};`;

/**
 * `import load from 'x.wasm?load'` gives a function that gets the file's bytes: from the site in a page or a worker,
 * and from beside the command in Node. So no script carries a decoder that it may never need.
 */
export function wasmPlugin(): Plugin {
  return {
    name: 'wasm',
    enforce: 'pre',
    config: () => ({ worker: { format: 'es', plugins: () => [wasmPlugin()] } }),
    async resolveId(id, importer) {
      if (!id.endsWith(`.wasm${QUERY}`)) return undefined;
      const file = await this.resolve(id.slice(0, -QUERY.length), importer);
      // Vitest would hand Node any name that shows `node_modules`.
      return file && PREFIX + Buffer.from(file.id.replace(/\?.*/, '')).toString('hex');
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const path = Buffer.from(id.slice(PREFIX.length), 'hex').toString();
      const { consumer, command, mode } = this.environment.config;
      if (consumer === 'client' && mode !== 'test')
        return `import url from ${JSON.stringify(`${path}?url`)};\n${IN_BROWSER}`;
      const fileName = basename(path);
      if (command === 'build') this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
      const place = command === 'build' ? `new URL('${fileName}', import.meta.url)` : JSON.stringify(path);
      return `import { readFile } from 'node:fs/promises';\nexport default () => readFile(${place});`;
    },
  };
}
