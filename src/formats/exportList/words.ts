import { fileName } from '../../level/paths';

/** The file in which a project remembers its exports. */
export const EXPORT_LIST = 'tilewalk-exports.json';

/** The file that says which of the files in and below its folder an export has written. */
export const LEDGER = '.tilewalk-exported';

export const isExportList = (path: string): boolean => fileName(path) === EXPORT_LIST;
