// Runs a TypeScript file through Vite, since Node 20 cannot load one itself.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const { module } = await runnerImport(resolve(import.meta.dirname, 'wasmPlugin.ts'));
await runnerImport(resolve(process.argv[2]), { plugins: [module.wasmPlugin()] });
