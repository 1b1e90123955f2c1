import { fileName, withoutExtension } from '../../level/paths';
import type { Exporter } from '../exporter';

export const GODOT: Exporter = {
  name: 'godot',
  label: 'Godot 4',
  about:
    'A scene for each map, with one TileSet and its images. Unpack the zip anywhere in your Godot project.',
  extensions: ['tscn'],
  takes: ['map', 'game'],
  async write({ levels, isGame, out, art, worlds, pause }) {
    const { godotFiles } = await import('./files');
    const name = withoutExtension(fileName(out));
    return godotFiles({
      name,
      levels,
      isGame,
      worlds: isGame ? worlds?.() : undefined,
      art,
      task: { pause },
    });
  },
};
