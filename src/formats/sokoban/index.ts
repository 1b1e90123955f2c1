export { type ReadCollection, readCollection } from './read';
export { collectionLevels } from './toLevels';
