// Finds the programs that the checker and the tests drive.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

// Each new window would load the address bar's pop-ups, which costs more than a small page does.
// This list replaces Playwright's own, so it also names those of that list which matter here.
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  'DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,MediaRouter,OptimizationHints',
  // With these, each page that is loaded would get a new frame, or even a new process.
  'RenderDocument,BackForwardCache,OriginKeyedProcessesByDefault',
  'NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay,Translate',
  'AutofillServerCommunication',
];

/** With these, Chromium does not call its maker's servers, and does little besides the page. */
export const QUIET_CHROMIUM = [
  `--disable-features=${UNWANTED_FEATURES}`,
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findProgram(names: string[], usualPlaces: string[] = []): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const extension = process.platform === 'win32' ? '.exe' : '';
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + extension)));
  return [...onPath, ...usualPlaces].find((path) => existsSync(path));
}

/**
 * Chrome or Chromium, or else Edge, which is built on it and comes with Windows. A CHROME_PATH that
 * is set is the only place looked in, so a mistake in it does not go unseen.
 */
export function findChromium(): string | undefined {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) return findProgram([], [CHROME_PATH]);
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
  const chrome = findProgram(names, [
    '/usr/bin/chromium',
    '/snap/bin/chromium',
    '/opt/google/chrome/chrome',
    ...['Google Chrome', 'Chromium'].flatMap(placesOnMac),
    ...placesOnWindows('Google/Chrome/Application/chrome.exe'),
  ]);
  return chrome ?? findEdge();
}

export function findEdge(): string | undefined {
  return findProgram(
    ['microsoft-edge', 'microsoft-edge-stable', 'msedge'],
    [...placesOnMac('Microsoft Edge'), ...placesOnWindows('Microsoft/Edge/Application/msedge.exe')],
  );
}

function placesOnMac(name: string): string[] {
  const folders = ['/Applications', join(homedir(), 'Applications')];
  return folders.map((folder) => `${folder}/${name}.app/Contents/MacOS/${name}`);
}

function placesOnWindows(path: string): string[] {
  const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];
  return folders.flatMap((name) => process.env[name] || []).map((folder) => join(folder, path));
}

/** What the Nu checker needs. */
export const JAVA_VERSION = 17;

/** The Java on PATH or, if that is too old, the one in JAVA_HOME. */
export function findJava(): string | undefined {
  // On Windows the variable is often set with its quotes.
  const home = process.env.JAVA_HOME?.replaceAll('"', '');
  const inHome = home ? ['bin/java', 'bin/java.exe'].map((path) => join(home, path)) : [];
  const candidates = [findProgram(['java']), findProgram([], inHome)];
  return candidates.find((java) => java && versionOf(java) >= JAVA_VERSION);
}

/** Java 8 and older call themselves 1.8 and so on, which is as much too low. */
function versionOf(java: string): number {
  const options = { encoding: 'utf8', timeout: 30_000 } as const;
  const { stderr } = spawnSync(java, ['-XX:-UsePerfData', '-version'], options);
  return Number(/version "(\d+)/.exec(stderr)?.[1]);
}
