import { fileURLToPath } from 'node:url';

/** The built editor, which lies next to the folder of the built command. */
export const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
