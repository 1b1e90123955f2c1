import type { Rect } from '../../../level/geometry/plane';
import type { TextShape } from '../../../level/objects';
import type { SceneJob } from '../job';
import { colour, type Fields, float, packedStrings, resource } from '../values';

const ALIGNMENTS = { left: 0, top: 0, center: 1, right: 2, bottom: 2, justify: 3 };
const WRAP_WORDS = 3;
const BOLD = 700;

/** The fields of a Label, which is placed by its box and turns about its top left corner. */
export function labelFields({ notes }: SceneJob, shape: TextShape, box: Rect): Fields {
  if (shape.underline || shape.strikeout) notes.add('Text is neither underlined nor struck out');
  const font = resource('SystemFont', {
    font_names: packedStrings([shape.fontFamily]),
    font_italic: shape.italic || undefined,
    font_weight: shape.bold ? BOLD : undefined,
  });
  return {
    offset_left: float(box.x),
    offset_top: float(box.y),
    offset_right: float(box.x + box.width),
    offset_bottom: float(box.y + box.height),
    text: shape.text,
    label_settings: resource('LabelSettings', {
      line_spacing: float(0),
      font,
      font_size: Math.max(1, Math.round(shape.pixelSize)),
      font_color: colour(shape.colour),
    }),
    horizontal_alignment: ALIGNMENTS[shape.alignX] || undefined,
    vertical_alignment: ALIGNMENTS[shape.alignY] || undefined,
    autowrap_mode: shape.wrap ? WRAP_WORDS : undefined,
  };
}
