import {
  Circle,
  CircleDot,
  Image,
  type LucideIcon,
  Pentagon,
  RectangleHorizontal,
  Square,
  Type,
  Waypoints,
} from 'lucide-react';
import type { Shape } from '../../level/objects';

export const SHAPE_ICONS: Record<Shape['kind'] | 'tile', LucideIcon> = {
  point: CircleDot,
  rectangle: Square,
  ellipse: Circle,
  capsule: RectangleHorizontal,
  polygon: Pentagon,
  polyline: Waypoints,
  text: Type,
  tile: Image,
};
