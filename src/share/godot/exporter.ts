import { fileName, withoutExtension } from '../../level/paths';
import type { Exporter } from '../exporter';

export const GODOT: Exporter = {
  name: 'godot',
  label: 'Godot 4',
  extensions: ['tscn'],
  takes: ['map', 'game'],
  async write({ levels, isGame, out, art, pause }) {
    const { godotFiles } = await import('./files');
    return godotFiles({ name: withoutExtension(fileName(out)), levels, isGame, art, task: { pause } });
  },
};
