import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { licensesPlugin } from './scripts/licensesPlugin.ts';
import { offlinePlugin } from './scripts/offlinePlugin.ts';
import { playerPlugin } from './scripts/playerPlugin.ts';
import { policyPlugin } from './scripts/policyPlugin.ts';
import { wasmPlugin } from './scripts/wasmPlugin.ts';

export default defineConfig({
  // Relative addresses let the built site work under any sub-path.
  base: './',
  plugins: [react(), playerPlugin(), policyPlugin(), wasmPlugin(), licensesPlugin(), offlinePlugin()],
  // A library that only a worker imports would otherwise be found late, and reload the page of `npm start`.
  optimizeDeps: { entries: ['index.html', 'src/**/{worker,*Worker,checkRelay,checkSearcher}.ts'] },
  build: { outDir: 'dist/site' },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'logic', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'interface',
          include: ['tests/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['tests/support/setupDom.ts'],
        },
      },
    ],
  },
});
