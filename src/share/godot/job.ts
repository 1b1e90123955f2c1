import type { Point } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { Task } from '../../storage/background/task';
import type { ImageFolder } from '../engine/images';
import type { Owner } from './metadata';
import type { Notes } from './notes';
import type { Sprites } from './objects/sprites';
import type { Shapes } from './physics/shapes';
import type { SceneNode } from './text';
import type { Fields } from './values';

/** What all maps of one export share. */
export interface Job {
  /** The `path` of an image that it gives is what `external` takes. */
  readonly images: ImageFolder;
  readonly notes: Notes;
  readonly levels: ReadonlyMap<ProjectPath, Level>;
  /** For each map, where its scene lies in the export's folder. */
  readonly scenes: ReadonlyMap<ProjectPath, string>;
  readonly task: Pick<Task, 'pause'>;
}

/** The making of one map's scene. */
export interface SceneJob extends Job, Omit<Owner, 'scenes'> {
  readonly level: Level;
  readonly shapes: Shapes;
  readonly sprites: Sprites;
}

/** What is particular to a kind of layer. Its name, offset, tint, visibility, parallax and metadata are added. */
export interface LayerContent extends Pick<SceneNode, 'type' | 'fields' | 'children'> {
  /** Is added to the layer's offset. */
  readonly position?: Point;
  /** Puts it in a Parallax2D with these fields, such as `repeat_size`, even if the layer has no parallax. */
  readonly parallax?: Fields;
}
