import { Art } from '../../render/art';
import { browserPlatform } from '../../render/browserPlatform';
import { bitmapInBackground } from '../../storage/background/decoding';

/** The page's decoded images, shared by the map, the palette and the thumbnails. */
export const art = new Art(browserPlatform(bitmapInBackground));
