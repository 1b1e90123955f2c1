// Runs a TypeScript file through Vite, since Node 20 cannot load one itself.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

await runnerImport(resolve(process.argv[2]));
