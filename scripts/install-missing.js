// Installs the locked dependencies unless they are there already, so that one command is enough after a clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const isInstalled = ([folder, { version }]) =>
  existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version;

const required = Object.entries(readJson('package-lock.json').packages).filter(
  ([folder, { optional }]) => folder && !optional,
);

// The settings of an outer npm, such as `install --global` or `pack --dry-run`, reach this one too.
const INSTALL = 'npm ci --include=dev --no-global --no-dry-run --no-audit --no-fund';

if (!required.every(isInstalled)) execSync(INSTALL, { stdio: 'inherit' });
