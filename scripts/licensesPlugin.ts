import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;

/** In place of the licence file that these packages lack. */
const NOTICES: Readonly<Record<string, URL>> = {
  '@resvg/resvg-wasm': new URL('notices/resvg-wasm.txt', import.meta.url),
};

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author, repository } = JSON.parse(read('package.json')) as {
    name: string;
    version: string;
    license: string;
    author?: string | { name: string };
    repository?: string | { url: string };
  };
  // The licence of a library that was compiled to WebAssembly lies beside it.
  const texts = readdirSync(folder, { recursive: name.startsWith('@jsquash/'), encoding: 'utf8' })
    .filter((file) => /^(codec.)?(licen[cs]e|copying|notice)/i.test(file))
    .map(read);
  if (NOTICES[name]) texts.push(readFileSync(NOTICES[name], 'utf8').trim());
  const source = typeof repository === 'object' ? repository.url : repository;
  const credit = `By ${(typeof author === 'object' ? author.name : author) ?? 'its authors'}. The package has no licence file.${source ? ` Its source: ${source}` : ''}`;
  return `## ${name} ${version}: ${license}\n\n${texts.join('\n\n') || credit}\n`;
}

/** Writes `licenses.txt` for all that is bundled. Vite's `build.license` misses what only a worker uses. */
export function licensesPlugin(): Plugin {
  const folders = new Set<string>();
  function collect(_: unknown, bundle: Rolldown.OutputBundle): void {
    for (const id of Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))) {
      const [folder] = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/')) ?? [];
      if (folder) folders.add(folder);
    }
  }
  return {
    name: 'licenses',
    apply: 'build',
    config: () => ({ worker: { plugins: () => [{ name: 'worker-licenses', generateBundle: collect }] } }),
    generateBundle(options, bundle) {
      collect(options, bundle);
      const own = `# Tilewalk\n\n${readFileSync(new URL('../LICENSE', import.meta.url), 'utf8')}`;
      const source = [own, '# Bundled with it\n', ...[...folders].map(noticeOf).sort()].join('\n');
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
    },
  };
}
