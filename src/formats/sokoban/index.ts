export { type ReadCollection, readCollection } from './read';
export { collectionLevels } from './toLevels';
export { type Link, writeCollection } from './write';
