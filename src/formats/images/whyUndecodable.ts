import { imageFormat, refuseImage } from '../image';

/** For an image that could not be decoded: the cause, if more is known than that it is damaged. */
export async function whyUndecodable(file: Uint8Array | undefined): Promise<string | undefined> {
  try {
    if (file && imageFormat(file) === 'aseprite')
      (await import('./aseprite/planFrames')).checkAseprite(file, refuseImage);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
