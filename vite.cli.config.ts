import { defineConfig } from 'vite';
import { licensesPlugin } from './scripts/licensesPlugin.ts';
import { playerPlugin } from './scripts/playerPlugin.ts';
import { wasmPlugin } from './scripts/wasmPlugin.ts';

/** Builds the command line into one file, which starts faster than many. */
export default defineConfig({
  publicDir: false,
  plugins: [playerPlugin(), wasmPlugin(), licensesPlugin()],
  ssr: { noExternal: true, external: ['@napi-rs/canvas'] },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    ssrEmitAssets: true,
    target: 'node20',
    rolldownOptions: {
      output: { entryFileNames: 'tilewalk.js', codeSplitting: false, banner: '#!/usr/bin/env node' },
    },
  },
});
