import { type Delivery, fromFiles, fromFolder } from './incoming';

type PickerSettings = Partial<Pick<HTMLInputElement, 'multiple' | 'accept' | 'webkitdirectory'>>;

/** Resolves to no files when the user cancels. */
export function chooseFiles(settings: PickerSettings = { multiple: true }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true }, settings);
  // Safari loses the answer of an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel']) {
      input.addEventListener(type, () => {
        input.remove();
        resolve([...(input.files ?? [])]);
      });
    }
    input.click();
  });
}

export async function pickFiles(settings?: PickerSettings): Promise<Delivery | undefined> {
  const files = await chooseFiles(settings);
  return files.length > 0 ? fromFiles(files) : undefined;
}

/** A folder that can be written back to where the browser allows it, and otherwise a copy of its files. */
export async function pickFolder(): Promise<Delivery | undefined> {
  if (!window.showDirectoryPicker) return pickFiles({ webkitdirectory: true });
  try {
    return fromFolder(await window.showDirectoryPicker({ id: 'project', mode: 'readwrite' }));
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    throw error;
  }
}
