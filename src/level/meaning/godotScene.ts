/** The property that names a Godot scene for the export to instance in place of an object or a painted tile. */
export const GODOT_SCENE = 'godotScene';
