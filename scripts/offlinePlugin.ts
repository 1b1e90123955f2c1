import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Writes the web app manifest, and builds `src/serviceWorker/` with the list of the site's files. */
export function offlinePlugin(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/serviceWorker',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself.
      globIgnores: ['manifest.webmanifest'],
      // The decoder of SVG is larger than the default.
      maximumFileSizeToCacheInBytes: 2 ** 22,
      rollupFormat: 'iife',
    },
    // Without an `id`, each copy of the site is an app of its own, known by its address.
    manifest: {
      name: 'Tilewalk',
      short_name: 'Tilewalk',
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#2f6b50',
      background_color: '#bcdfbb',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}
