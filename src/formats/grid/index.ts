export { collisionGrid, isFromGrid, type LevelGrid, levelGrid, shownTileLayers } from './fromLevel';
export { guessFirst, type Legend, legendOf, type Palette, type Role, ROLES, type Wishes } from './legend';
export { cornerOf, type NumberGrid } from './numberGrid';
export { type ReadGrid, readGrid, readGridText, textOfGrid } from './read';
export { gridLevel } from './toLevel';
export { arrayText, csvText } from './write';
