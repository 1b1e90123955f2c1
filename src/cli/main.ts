import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import { FormatError } from '../formats';
import { ENGINES, EXPORTERS } from '../share/exporters';
import { automap } from './automap';
import { check } from './check';
import { levelNumber } from './chosenLevels';
import { convert } from './convert';
import { rolesOption } from './gridOptions';
import { shownPath } from './disk';
import { exportGame } from './exports/exportGame';
import { areaOption, exporterOption, numberOption } from './exports/convertTo';
import { find } from './find';
import { BAD_INPUT, tell, UsageError, warnings } from './messages';
import { move } from './move';
import { cellOption, moveLetters, play, runOption } from './play';
import { render, scaleFactor } from './render';
import { serve, USUAL_PORT } from './serve';
import { seconds, solve, USUAL_TIMEOUT } from './solve';

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Use 0 to 65535.');
  return Number(text);
}

const program = new Command('tilewalk')
  .description(
    `${description}.\nWithout a command, serves the editor on this computer and prints its address.`,
  )
  .version(version)
  .configureOutput({ outputError: tell })
  .exitOverride()
  .enablePositionalOptions()
  .option('--port <n>', 'the port to serve on; 0 for any that is free', portNumber, USUAL_PORT);

program
  .command('convert')
  .description('convert a map or tileset to the format that the extension of OUT names')
  .argument(
    '<IN>',
    'a Tiled map or tileset, an LDtk project, a Sokoban collection, a .csv grid, a folder of maps, or example:NAME',
  )
  .argument(
    '<OUT>',
    '.tmx, .tmj or .json for a map; .tsx, .tsj or .json for a tileset; .tscn for Godot; .csv; .js; .png; .xsb; .html; .zip with --engine or --to; or a folder for a folder, a project or a collection',
  )
  .option('--embed', 'embed tilesets, detach templates and leave cells uncompressed, as Phaser needs')
  .addOption(
    new Option('--engine <name>', 'the map and its images as that engine loads them').choices(
      ENGINES.map(({ name }) => name),
    ),
  )
  .addOption(
    new Option(
      '--to <name>',
      `the export, where OUT does not say: ${EXPORTERS.map(({ name }) => name).join(', ')}`,
    )
      .argParser(exporterOption)
      .conflicts('engine'),
  )
  .option('--game', 'to .tscn: also every map that IN leads to')
  .option('--force', 'overwrite files that were changed after the last export, or that no export made')
  .option('--roles <pairs>', 'from .csv: what numbers stand for, as 1=wall,2=player,3=goal', rolesOption)
  .option('--tileset <file>', 'from .csv: the numbers are tile ids of this tileset')
  .addOption(new Option('--first <n>', 'from .csv: the number of the first tile').choices(['0', '1']))
  .option('--layer <name>', 'to .csv: this tile layer alone')
  .addOption(new Option('--collision', 'to .csv: 1 for each cell that blocks, else 0').conflicts('layer'))
  .addOption(
    new Option('--every-layer', 'to .csv: a file for each tile layer, and one for collision').conflicts([
      'layer',
      'collision',
    ]),
  )
  .option(
    '--scale <s>',
    'to .png: pixels for each pixel of the map',
    numberOption('scale', 'Use 0.01 to 64.'),
  )
  .option(
    '--margin <n>',
    'to .png: pixels round the map',
    numberOption('margin', 'Use a whole number up to 4096.'),
  )
  .option('--area <x,y,w,h>', 'to .png: only these cells', areaOption)
  .option('--schematic', 'to .png: the schematic instead of the art')
  .action(convert);

program
  .command('render')
  .description("draw a map as Tiled's tmxrasterizer does, on transparency")
  .argument('<IN>', 'a Tiled map, or example:NAME')
  .argument('<OUT>', 'a .png file')
  .option('--scale <s>', 'pixels of the picture for each pixel of the map', scaleFactor, 1)
  .option('--things', 'also draw the things that have no tile, as the editor does')
  .action(render);

program
  .command('automap')
  .description("run Tiled's automapping rules on a map, and draw its auto layers afresh")
  .argument('<IN>', 'a Tiled map')
  .argument('<OUT>', 'a .tmx, .tmj or .json file, which may be IN')
  .option(
    '--rules <file>',
    "a list of rule maps, or one (default: the rules.txt beside IN, or the project's)",
  )
  .action(automap);

const LEVELS = 'a Tiled map, a Sokoban collection, or example:NAME';
const AS_START = "start in IN, even where another map's portals lead to it";

program
  .command('play')
  .description('replay moves or a run, and print how the game stands')
  .argument('<IN>', LEVELS)
  .option('--moves <text>', 'l r u d, the diagonals q e z c, . to wait and t to teleport', moveLetters)
  .addOption(
    new Option('--run <text>', 'a run, in the words of winningRun').argParser(runOption).conflicts('moves'),
  )
  .option('--from <x,y>', 'the cell to start in', cellOption)
  .option('--level <n>', 'the level of a collection, counted from 1 (default: 1)', levelNumber)
  .option('--json', 'print JSON')
  .action(play);

program
  .command('solve')
  .description('look for a win, and print a line for each level')
  .argument('<IN>', LEVELS)
  .option('--level <n>', 'only this level of a collection, counted from 1', levelNumber)
  .option('--timeout <s>', 'seconds for each level', seconds, USUAL_TIMEOUT)
  .option('--as-start', AS_START)
  .option('--jumps', "take the time to find a long platformer's tightest jump, and to ease its run")
  .option('--dead-ends', 'also find the fewest moves after which no win is left')
  .option('--json', 'print a line of JSON for each level')
  .action(solve);

program
  .command('check')
  .description('fail if a level, or one that follows it, has problems or cannot be shown to be beatable')
  .argument('<IN...>', `a folder, to check every level and reference in it; or ${LEVELS}`)
  .option('--project <dir>', "the project's folder, in which the starts of levels are looked for")
  .option('--timeout <s>', 'seconds for each level', seconds, USUAL_TIMEOUT)
  .option('--as-start', AS_START)
  .option('--json', 'print a line of JSON for each level')
  .action(check);

program
  .command('export')
  .description('write the playable game as one file: the level, those that it leads to, and their art')
  .argument('<IN>', LEVELS)
  .argument('<OUT>', 'an .html file, or a .zip for itch.io')
  .option('--title <text>', "the game's title (default: the map's title property, or its file's name)")
  .action(exportGame);

const PROJECT =
  "the project's root (default: the folder of the nearest .tiled-project, or else the current one)";

program
  .command('refresh')
  .description('make every export that the project remembers, as saving does in the page')
  .option('--force', 'overwrite files that were changed after the last export, or that no export made')
  .option('--project <dir>', "the project's root (default: the folder of the nearest tilewalk-exports.json)")
  .action(async (options: { project?: string; force?: boolean }) =>
    (await import('./exports/refresh')).refresh(options),
  );

program
  .command('move')
  .description('rename or move a file or a folder, and rewrite every reference to it and in it')
  .argument('<OLD>', 'a file or folder of the project')
  .argument('<NEW>', 'its new path, or a folder to put it in; nothing is overwritten')
  .option('--dry-run', 'list the changes, and make none')
  .option('--project <dir>', PROJECT)
  .action(move);

program
  .command('find')
  .description('list the uses of something in all the maps, tilesets and templates of a project')
  .option('--class <name>', 'what has this class, also from its tile or template, and values of this type')
  .option('--property <name[=value]>', 'what has this property, also by inheritance')
  .option('--flag <name>', 'what sets, reads or shows this flag')
  .option('--file <path>', 'what refers to this tileset, template, image, map or other file')
  .option(
    '--tile <tileset:id>',
    "where this tile is; the tileset's file, its name or an embedded one's image",
  )
  .option('--text <text>', 'names, classes, properties and text objects that hold this text')
  .option('--ignore-case', 'take capital and small letters for the same')
  .option('--project <dir>', PROJECT)
  .option('--json', 'print a line of JSON for each use')
  .action(find);

const take = (what: string): Option => new Option('--take <side>', what).choices(['ours', 'theirs']);

program
  .command('diff')
  .description(
    'say what changed between two versions of a map or a tileset; the exit code is 1 if anything did',
  )
  .usage('[options] <A> <B>')
  .argument('<FILES...>', 'A, the older version, and B; or what git gives an external diff')
  .option('--path <name>', "the file's place in the project, where A and B are copies of it")
  .option('--json', 'print a line of JSON for each change')
  .action(async (files: string[], options: object) => (await import('./teams/diff')).diff(files, options));

program
  .command('merge')
  .description("merge two versions of a map or a tileset by meaning, as git's merge driver")
  .argument('<BASE>', 'the version that both began with; an empty file if there is none')
  .argument('<OURS>', 'our version, which the result replaces')
  .argument('<THEIRS>', 'their version')
  .option('--path <name>', "the file's place in the project (default: OURS)")
  .addOption(take('settle every conflict for this side'))
  .action(async (base: string, ours: string, theirs: string, options: object) =>
    (await import('./teams/merge')).merge(base, ours, theirs, options),
  );

program
  .command('conflicts')
  .description('list or settle the conflicts that a merge left in a map or a tileset')
  .argument('<FILE>', 'a Tiled map or tileset')
  .argument('[N...]', 'only the conflicts with these numbers')
  .addOption(take('settle them for this side, and write FILE'))
  .action(async (file: string, numbers: string[], options: object) =>
    (await import('./teams/conflicts')).conflicts(file, numbers, options),
  );

// Last, since commands inherit what the program allows when they are added.
program.allowExcessArguments().action((options: { port: number }) => {
  const [unknown] = program.args;
  if (unknown !== undefined) throw new UsageError(`there is no command "${unknown}"; see tilewalk --help`);
  return serve(options);
});

try {
  await program.parseAsync();
  for (const warning of warnings) tell(warning);
} catch (error) {
  if (error instanceof FormatError) tell(`${shownPath(error.path)}: ${error.detail}`);
  else if (error instanceof UsageError) tell(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
